# Generated from authoring/ by `make generate`.
identity:
  name: score_tax
  author: memory_ledger
  label:
    en_US: Score memory tax
    ja_JP: メモリ税を採点
    zh_Hans: 计算记忆税
description:
  human:
    en_US: Compares runs of the same questions, and reports what memory gained and what it lost.
    ja_JP: 同じ質問の実行結果を比べ、メモリで得たものと失ったものを報告します。
    zh_Hans: 比较同一批问题的多次运行结果，报告记忆带来的得与失。
  llm: Compares runs of the same questions, and reports what memory gained and what it lost.
parameters:
- name: baseline
  type: string
  required: false
  form: llm
  label:
    en_US: Baseline results
    ja_JP: 基準の結果
    zh_Hans: 基线结果
  human_description:
    en_US: 'The run to compare against: a table, or a file from promptfoo, DeepEval, Ragas or LangSmith.'
    ja_JP: 比較の基準にする結果です。表か、promptfoo、DeepEval、Ragas、LangSmith のファイルを渡します。
    zh_Hans: 作为比较基准的结果：表格，或 promptfoo、DeepEval、Ragas、LangSmith 的文件。
  llm_description: 'The run to compare against: a table, or a file from promptfoo, DeepEval, Ragas or LangSmith.'
- name: candidate
  type: string
  required: false
  form: llm
  label:
    en_US: Candidate results
    ja_JP: 比較対象の結果
    zh_Hans: 候选结果
  human_description:
    en_US: The run with memory.
    ja_JP: メモリを使った結果です。
    zh_Hans: 使用记忆的结果。
  llm_description: The run with memory.
- name: baseline_file
  type: file
  required: false
  form: llm
  label:
    en_US: Baseline file
    ja_JP: 基準のファイル
    zh_Hans: 基线文件
  human_description:
    en_US: An upload in place of the text.
    ja_JP: テキストの代わりに使うファイルです。
    zh_Hans: 用上传的文件代替文本。
  llm_description: An upload in place of the text.
- name: candidate_file
  type: file
  required: false
  form: llm
  label:
    en_US: Candidate file
    ja_JP: 比較対象のファイル
    zh_Hans: 候选文件
  human_description:
    en_US: An upload in place of the text.
    ja_JP: テキストの代わりに使うファイルです。
    zh_Hans: 用上传的文件代替文本。
  llm_description: An upload in place of the text.
- name: rows
  type: string
  required: false
  form: llm
  label:
    en_US: All arms in one table
    ja_JP: 全方式の結果
    zh_Hans: 所有方案的结果
  human_description:
    en_US: 'In place of the two above: rows with an arm column, and a model column if there are several.'
    ja_JP: 上の2つの代わりに、arm 列（必要なら model 列）を持つ表を渡します。
    zh_Hans: 代替以上两项：带 arm 列（必要时还有 model 列）的表格。
  llm_description: 'In place of the two above: rows with an arm column, and a model column if there are several.'
- name: rows_file
  type: file
  required: false
  form: llm
  label:
    en_US: All arms in one file
    ja_JP: 全方式のファイル
    zh_Hans: 所有方案的文件
  human_description:
    en_US: An upload in place of the text.
    ja_JP: テキストの代わりに使うファイルです。
    zh_Hans: 用上传的文件代替文本。
  llm_description: An upload in place of the text.
- name: language
  type: select
  required: false
  form: form
  label:
    en_US: Report language
    ja_JP: レポートの言語
    zh_Hans: 报告语言
  human_description:
    en_US: The language of the report.
    ja_JP: レポートを書く言語です。
    zh_Hans: 报告使用的语言。
  default: en
  options:
  - value: en
    label:
      en_US: English
      ja_JP: 英語
      zh_Hans: 英语
  - value: ja
    label:
      en_US: Japanese
      ja_JP: 日本語
      zh_Hans: 日语
  - value: zh
    label:
      en_US: Chinese
      ja_JP: 中国語
      zh_Hans: 中文
- name: verdict_key
  type: string
  required: false
  form: form
  label:
    en_US: Verdict column
    ja_JP: 判定の列
    zh_Hans: 判定列
  human_description:
    en_US: Normally detected. A column name or a dotted path.
    ja_JP: 通常は自動判別します。列名かドット区切りのパスです。
    zh_Hans: 通常自动识别。列名或以点分隔的路径。
- name: id_key
  type: string
  required: false
  form: form
  label:
    en_US: ID column
    ja_JP: ID の列
    zh_Hans: ID 列
  human_description:
    en_US: Normally detected. What pairs the rows.
    ja_JP: 通常は自動判別します。行の対応付けに使う列です。
    zh_Hans: 通常自动识别。用于配对各行的列。
- name: group_key
  type: string
  required: false
  form: form
  label:
    en_US: Group column
    ja_JP: グループの列
    zh_Hans: 分组列
  human_description:
    en_US: Normally detected. What to break the figures down by.
    ja_JP: 通常は自動判別します。内訳に使う列です。
    zh_Hans: 通常自动识别。用于分组统计的列。
- name: baseline_arm
  type: string
  required: false
  form: form
  label:
    en_US: Baseline arm
    ja_JP: 基準の方式
    zh_Hans: 基线方案
  human_description:
    en_US: Blank picks baseline, raw, rag or none, or else the first.
    ja_JP: 空欄なら baseline、raw、rag、none、なければ最初の方式です。
    zh_Hans: 留空则选 baseline、raw、rag 或 none，否则取第一个。
- name: candidate_arm
  type: string
  required: false
  form: form
  label:
    en_US: Headline arm
    ja_JP: 主に比べる方式
    zh_Hans: 主要候选方案
  human_description:
    en_US: Blank picks candidate, both or memory, or else the next.
    ja_JP: 空欄なら candidate、both、memory、なければ次の方式です。
    zh_Hans: 留空则选 candidate、both 或 memory，否则取下一个。
- name: explain_errors
  type: boolean
  required: false
  form: form
  label:
    en_US: Explain bad files
    ja_JP: 読めない理由を返す
    zh_Hans: 说明文件问题
  human_description:
    en_US: If a file cannot be used, the report says why and the verdict is invalid. The node does not fail.
    ja_JP: ファイルが使えないとき、ノードを失敗させずに、理由をレポートとして返します（verdict は invalid）。
    zh_Hans: 文件无法使用时，不让节点失败，而是在报告中说明原因（verdict 为 invalid）。
  default: false
output_schema:
  type: object
  properties:
    advice:
      type: string
      description: One sentence of verdict, and the next steps that the figures support.
    verdict:
      type: string
      description: helps, hurts, inconclusive or invalid.
    report:
      type: string
      description: The report in Markdown. An HTML page and a CSV come as files.
    n:
      type: number
      description: Paired questions.
    both_correct:
      type: number
      description: Both runs are right.
    benefit:
      type: number
      description: Only the candidate is right.
    tax:
      type: number
      description: Only the baseline is right.
    both_wrong:
      type: number
      description: Neither is right.
    net:
      type: number
      description: Benefit minus tax, in questions.
    net_interval:
      type: array
      items:
        type: number
      description: The 95% interval of net, in percentage points.
    baseline_accuracy:
      type: number
      description: Percent.
    candidate_accuracy:
      type: number
      description: Percent.
    p_value:
      type: number
      description: McNemar's exact test, two-sided; or the t test across users, if that is larger.
    questions_needed:
      type: number
      description: About how many questions it takes to show a gap of this size.
    only_baseline:
      type: number
      description: Questions that the candidate lacks.
    only_candidate:
      type: number
      description: Questions that the baseline lacks.
    groups:
      type: array
      items:
        type: object
      description: The figures for each group.
    arms:
      type: array
      items:
        type: object
      description: The figures for each arm and model against the baseline.
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/score_tax.py
