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
    en_US: 'Give this or its file. The run to compare against: a table, or a file from promptfoo, DeepEval, Ragas or LangSmith. Example: a table with the columns id and correct'
    ja_JP: これか、そのファイルを指定します。比較の基準にする結果です。表か、promptfoo、DeepEval、Ragas、LangSmith のファイルを渡します。例：「番号」「判定」の列がある表
    zh_Hans: 填写此项或对应的文件。作为比较基准的结果：表格，或 promptfoo、DeepEval、Ragas、LangSmith 的文件。示例：含“编号”“是否正确”列的表格
  llm_description: 'The run to compare against: a table, or a file from promptfoo, DeepEval, Ragas or LangSmith.'
- name: baseline_file
  type: file
  required: false
  form: llm
  label:
    en_US: Baseline results as a file
    ja_JP: 基準の結果のファイル
    zh_Hans: 基线结果文件
  human_description:
    en_US: 'Optional. An upload in place of the text above. Pick a file field of User Input. Example: without-memory.csv'
    ja_JP: 任意。上のテキストの代わりに使うファイルです。「ユーザー入力」のファイル欄を選びます。例：without-memory.csv
    zh_Hans: 可选。用上传的文件代替上面的文本。请选择“用户输入”中的文件字段。示例：without-memory.csv
  llm_description: An upload in place of the text above. Pick a file field of User Input.
- name: candidate
  type: string
  required: false
  form: llm
  label:
    en_US: Results with memory
    ja_JP: メモリありの結果
    zh_Hans: 有记忆的结果
  human_description:
    en_US: 'Give this or its file. The same questions, answered with memory. Example: a table with the columns id and correct'
    ja_JP: これか、そのファイルを指定します。同じ質問に、メモリを使って答えた結果です。例：「番号」「判定」の列がある表
    zh_Hans: 填写此项或对应的文件。使用记忆回答同一批问题的结果。示例：含“编号”“是否正确”列的表格
  llm_description: The same questions, answered with memory.
- name: candidate_file
  type: file
  required: false
  form: llm
  label:
    en_US: Results with memory as a file
    ja_JP: メモリありの結果のファイル
    zh_Hans: 有记忆的结果文件
  human_description:
    en_US: 'Optional. An upload in place of the text above. Pick a file field of User Input. Example: with-memory.csv'
    ja_JP: 任意。上のテキストの代わりに使うファイルです。「ユーザー入力」のファイル欄を選びます。例：with-memory.csv
    zh_Hans: 可选。用上传的文件代替上面的文本。请选择“用户输入”中的文件字段。示例：with-memory.csv
  llm_description: An upload in place of the text above. Pick a file field of User Input.
- name: rows
  type: string
  required: false
  form: llm
  label:
    en_US: All results in one table
    ja_JP: 全方式の結果
    zh_Hans: 所有方案的结果
  human_description:
    en_US: 'Normally blank. In place of the two results: rows whose arm column names the set-up, with a model column if there are several. Example: Run memory trial → rows'
    ja_JP: 通常は空欄にします。上の2つの代わりに、arm 列（必要なら model 列）を持つ表を渡します。例：メモリを試験 → rows
    zh_Hans: 通常留空。代替以上两项：带 arm 列（必要时还有 model 列）的表格。示例：运行记忆试验 → rows
  llm_description: 'In place of the two results: rows whose arm column names the set-up, with a model column if there are several.'
- name: rows_file
  type: file
  required: false
  form: llm
  label:
    en_US: All results in one file
    ja_JP: 全方式のファイル
    zh_Hans: 所有方案的文件
  human_description:
    en_US: 'Optional. An upload in place of the text above. Pick a file field of User Input. Example: results.jsonl'
    ja_JP: 任意。上のテキストの代わりに使うファイルです。「ユーザー入力」のファイル欄を選びます。例：results.jsonl
    zh_Hans: 可选。用上传的文件代替上面的文本。请选择“用户输入”中的文件字段。示例：results.jsonl
  llm_description: An upload in place of the text above. Pick a file field of User Input.
- name: language
  type: select
  required: false
  form: form
  label:
    en_US: Report language
    ja_JP: レポートの言語
    zh_Hans: 报告语言
  human_description:
    en_US: 'Normally left as it is. The language of the report. Example: Japanese, for a team in Tokyo.'
    ja_JP: 通常は変更しません。レポートを書く言語です。例：日本語で読むなら「日本語」。
    zh_Hans: 通常无需改动。报告使用的语言。示例：要看中文报告请选“中文”。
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
- name: price
  type: string
  required: false
  form: form
  label:
    en_US: Price of a million tokens
    ja_JP: 100万トークンの単価
    zh_Hans: 每百万 token 单价
  human_description:
    en_US: 'Optional. What a million input tokens cost. A replay''s forecast then has money too. Example: $0.40'
    ja_JP: 任意。入力100万トークンの料金です。再現の見積もりに費用が加わります。例：60円
    zh_Hans: 可选。每百万输入 token 的费用。填写后，重放的预测会包含金额。示例：2元
- name: verdict_key
  type: string
  required: false
  form: form
  label:
    en_US: Verdict column
    ja_JP: 判定の列
    zh_Hans: 判定列
  human_description:
    en_US: 'Normally blank, and then detected. The column or dotted path that says whether an answer was right. Example: grading.pass'
    ja_JP: 通常は空欄にします（自動で判別します）。正誤が入っている列の名前か、ドット区切りのパスです。例：grading.pass
    zh_Hans: 通常留空，会自动识别。表示回答是否正确的列名，或以点分隔的路径。示例：grading.pass
- name: threshold
  type: string
  required: false
  form: form
  label:
    en_US: Pass mark
    ja_JP: 合格点
    zh_Hans: 及格分
  human_description:
    en_US: 'Normally blank. Scores from Ragas and LangSmith then pass at 0.5. Where the verdict column holds scores, the least score of a right answer. Example: 0.7'
    ja_JP: 通常は空欄にします（Ragas と LangSmith の点数は 0.5 以上が正解になります）。判定の列が点数の場合に、正解とする最低点です。例：0.7
    zh_Hans: 通常留空，此时 Ragas 和 LangSmith 的分数以 0.5 为及格。判定列是分数时，算作答对的最低分。示例：0.7
- name: id_key
  type: string
  required: false
  form: form
  label:
    en_US: ID column
    ja_JP: ID の列
    zh_Hans: ID 列
  human_description:
    en_US: 'Normally blank, and then detected. The column that pairs the rows. Example: question_id'
    ja_JP: 通常は空欄にします（自動で判別します）。行の対応付けに使う列です。例：question_id
    zh_Hans: 通常留空，会自动识别。用于配对各行的列。示例：question_id
- name: group_key
  type: string
  required: false
  form: form
  label:
    en_US: Group column
    ja_JP: グループの列
    zh_Hans: 分组列
  human_description:
    en_US: 'Normally blank, and then detected. The column to break the figures down by. Example: category'
    ja_JP: 通常は空欄にします（自動で判別します）。内訳に使う列です。例：category
    zh_Hans: 通常留空，会自动识别。用于分组统计的列。示例：category
- name: baseline_arm
  type: string
  required: false
  form: form
  label:
    en_US: Baseline set-up
    ja_JP: 基準の方式
    zh_Hans: 基线方案
  human_description:
    en_US: 'Normally blank. The one that the others are compared with. Unless named, it is baseline, raw, rag or none, or else the first. Example: raw'
    ja_JP: 通常は空欄にします。比較の基準にする方式です。指定がなければ baseline、raw、rag、none、なければ最初の方式です。例：raw
    zh_Hans: 通常留空。作为比较基准的方案。未指定时选 baseline、raw、rag 或 none，否则取第一个。示例：raw
- name: candidate_arm
  type: string
  required: false
  form: form
  label:
    en_US: Headline set-up
    ja_JP: 主に比べる方式
    zh_Hans: 主要候选方案
  human_description:
    en_US: 'Normally blank. The one that the verdict is about. Unless named, it is candidate, both or memory, or else the next. Example: both'
    ja_JP: 通常は空欄にします。結論の対象にする方式です。指定がなければ candidate、both、memory、なければ次の方式です。例：both
    zh_Hans: 通常留空。结论所针对的方案。未指定时选 candidate、both 或 memory，否则取下一个。示例：both
- name: explain_errors
  type: boolean
  required: false
  form: form
  label:
    en_US: Explain bad files
    ja_JP: 読めない理由を返す
    zh_Hans: 说明文件问题
  human_description:
    en_US: 'Normally off (False). If a file cannot be used, the report says why, and the node does not fail. Example: turn it on in a chatflow, so that the person who uploads reads the reason.'
    ja_JP: 通常はオフ（False）にします。ファイルが使えないとき、ノードを失敗させずに、理由をレポートとして返します。例：チャットフローではオンにすると、アップロードした人に理由が伝わります。
    zh_Hans: 通常关闭（False）。文件无法使用时，不让节点失败，而是在报告中说明原因。示例：在对话流中开启，上传的人就能看到原因。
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
    forecast:
      type: object
      description: 'For a replay, and otherwise empty: tokens_a_turn, manager_tokens_a_turn, tokens_are_measured, seconds_a_turn, bytes_a_turn, turns_a_day, days_until_full, money_a_thousand_turns and money_a_month. What is not known is null.'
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
