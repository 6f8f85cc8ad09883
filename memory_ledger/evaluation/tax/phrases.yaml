# Each phrase in English, Japanese and Simplified Chinese.
title: [Memory tax report, メモリ税レポート, 记忆税报告]
helps:
  - "Helps: accuracy is {points} points higher with {candidate} than with {baseline}."
  - "効果あり：{candidate} は {baseline} を {points} ポイント上回りました。"
  - "有帮助：{candidate} 比 {baseline} 高 {points} 个百分点。"
hurts:
  - "Hurts: accuracy is {points} points lower with {candidate} than with {baseline}."
  - "逆効果：{candidate} は {baseline} を {points} ポイント下回りました。"
  - "有损害：{candidate} 比 {baseline} 低 {points} 个百分点。"
inconclusive:
  - "Inconclusive: these questions do not separate {candidate} from {baseline}."
  - "判定保留：この質問群では {candidate} と {baseline} の差を判定できません。"
  - "尚无定论：这些问题不足以区分 {candidate} 和 {baseline}。"
invalid:
  - "Invalid: a planted test fact did not come back from {dead}, so that memory is not being read. The figures below prove nothing."
  - "無効：{dead} に仕込んだテスト用の事実が返りませんでした。メモリが読まれていないため、以下の数値は根拠になりません。"
  - "无效：植入 {dead} 的测试事实没有被取回，说明记忆未被读取。以下数字不能说明问题。"
summary:
  - "{n} questions. Accuracy: {baseline} {before}%, {candidate} {after}%. Net {net} questions, or {signed} points (95% interval {low} to {high}); exact McNemar p = {p}."
  - "質問 {n} 件。正答率は {baseline} {before}%、{candidate} {after}%。差し引き {net} 件（{signed} ポイント、95%区間 {low}～{high}）、McNemar 正確検定 p = {p}。"
  - "共 {n} 题。正确率：{baseline} {before}%，{candidate} {after}%。净值 {net} 题（{signed} 个百分点，95% 区间 {low} 至 {high}）；McNemar 精确检验 p = {p}。"
legend:
  - "Benefit: right with {candidate}, wrong with {baseline}. Tax: the reverse."
  - "恩恵は {candidate} だけが正解した質問、税は {baseline} だけが正解した質問です。"
  - "收益：只有 {candidate} 答对。税：只有 {baseline} 答对。"
too_few:
  - "Too few questions: it takes about {needed} to show a gap of {gap} points."
  - "質問が少なすぎます。{gap} ポイントの差を確かめるには約 {needed} 件必要です。"
  - "问题太少：要证实 {gap} 个百分点的差距，约需 {needed} 题。"
evidence_only:
  - No model answered. "Correct" here means that the evidence was delivered, which is not answer accuracy.
  - モデルは回答していません。ここでの「正解」は根拠が届いたという意味で、回答の正答率ではありません。
  - 没有模型作答。此处的“正确”指证据已送达，并非回答正确率。
failures:
  - "{count} timeout(s) or error(s) count as wrong."
  - "タイムアウトとエラー {count} 件は不正解として数えています。"
  - "{count} 次超时或错误按答错计。"
both_correct: [Both correct, 両方正解, 都对]
benefit: [Benefit, 恩恵, 收益]
tax: [Tax, 税, 税]
both_wrong: [Both wrong, 両方不正解, 都错]
net: [Net, 差し引き, 净值]
questions: [Questions, 質問数, 题数]
question: [Question, 質問, 问题]
expected: [Expected, 期待する答え, 期望答案]
response: [Answer given, 実際の回答, 实际回答]
group: [Group, グループ, 分组]
arm: [Arm, 方式, 方案]
arm_none: [no memory, メモリなし, 无记忆]
arm_keyword: [keyword search, キーワード検索, 关键词检索]
arm_raw: [raw turns, 原文のみ, 仅原话]
arm_raw2: [raw turns in two rounds, 原文のみ・2段階検索, 仅原话两轮检索]
arm_memory: [memory alone, メモリのみ, 仅记忆]
arm_both: [raw plus memory, 原文＋メモリ, 原话加记忆]
model: [Model, モデル, 模型]
accuracy: [Accuracy, 正答率, 正确率]
tokens: [Tokens per question, トークン/問, 每题 token]
calls: [Model calls per question, モデル呼び出し/問, 每题模型调用]
seconds: [Seconds per question, 秒/問, 每题秒数]
change: [Change in points, 変化（ポイント）, 变化（百分点）]
by_group: [By group, グループ別, 按分组]
by_arm: [Accuracy and cost, 正答率とコスト, 正确率与成本]
against: ["Every arm against {baseline}", "{baseline} との比較", "各方案与 {baseline} 的对比"]
model_change: [When the model changes, モデルを替えたとき, 更换模型时]
taxed: [Taxed questions, 税になった質問, 被征税的问题]
diagnosis: [Where it was lost, 失われた場所, 丢失环节]
not_stored: [Lost when the memory was written, メモリの書き込み時に欠落, 写入记忆时丢失]
not_found: [Stored but not found, 保存済みだが検索で見つからず, 已存储但未检索到]
at_depth: [" (ranked {depth})", "（{depth} 位）", "（排第 {depth}）"]
delivered: [Delivered and still answered wrongly, 根拠は届いたが誤答, 证据已送达但仍答错]
failed: [Timeout or error, タイムアウトまたはエラー, 超时或错误]
unpaired: [Questions on one side only, 片方にしかない質問, 仅一方有的问题]
unpaired_counts:
  - "Left out of the figures: {left} only in {baseline}, {right} only in {candidate}."
  - "集計から除外：{baseline} のみ {left} 件、{candidate} のみ {right} 件。"
  - "未计入：仅 {baseline} 有 {left} 题，仅 {candidate} 有 {right} 题。"
more: ["… and {count} more.", "… ほか {count} 件。", "… 另有 {count} 项。"]
layouts: [Memory layouts, メモリのレイアウト, 记忆布局]
input_tokens: [Input tokens per question, 入力トークン/問, 每题输入 token]
index_share: ["Index share (by length)", 索引の割合（文字数比）, 索引占比（按长度）]
index_reads: [Questions that read a sub-index, サブ索引を読んだ質問, 读取子索引的题数]
listed: [Facts in the thin list, 一覧に載る事実, 列表内的事实]
unlisted: [Facts beyond it, 一覧に載らない事実, 列表外的事实]
index_idle:
  - "The index is not the path to recall here: no sub-index was read, recall is level, and unlisted facts do at least as well as listed ones."
  - 索引は想起の経路になっていません。サブ索引は読まれず、正答率は同等で、一覧に載らない事実も劣りません。
  - 索引并非回忆的途径：没有读取子索引，正确率持平，列表外的事实也不逊于列表内的。
index_open:
  - This run does not show that the index can be dropped.
  - この結果からは、索引が不要だとは言えません。
  - 本次结果不能说明索引可以去掉。
layout_limits:
  - "Limits: these are direct questions only, which say nothing of memory that a bot should bring up unasked, and there are {n} of them."
  - "限界：直接の質問 {n} 件だけの結果です。聞かれなくても思い出すべき場面は測っていません。"
  - "局限：只有 {n} 个直接提问，未衡量机器人应主动想起的情形。"
plan:
  - "{questions} question(s) through {arms}: up to {calls} language-model call(s), of which {writing} write the memory."
  - "質問 {questions} 件を {arms} で実行します。言語モデルの呼び出しは最大 {calls} 回（うちメモリ作成 {writing} 回）です。"
  - "将用 {arms} 运行 {questions} 题：最多调用语言模型 {calls} 次，其中 {writing} 次用于写入记忆。"
no_facts:
  - The history has no facts and no manager model is chosen, so the memory arms have nothing to add.
  - 履歴に事実がなく、管理モデルも未選択のため、メモリ側の方式には追加の情報がありません。
  - 历史中没有事实，也未选择管理模型，因此记忆方案没有可补充的内容。
partial:
  - "Time ran out with {done} of {total} results. Run again with the attached results file as the previous results."
  - "時間切れです（{total} 件中 {done} 件完了）。添付の結果ファイルを「前回の結果」に指定して再実行してください。"
  - "时间已到（完成 {done}/{total}）。请把所附结果文件作为“上次结果”再次运行。"
audit: [Fidelity audit, 忠実度の点検, 保真度检查]
audit_counts:
  - "Memory kept {kept} of the {total} numbers, dates and names in the user's turns."
  - "ユーザーの発言にある数値・日付・名前 {total} 件のうち、メモリに残ったのは {kept} 件です。"
  - "用户发言中的 {total} 个数字、日期和名称里，记忆保留了 {kept} 个。"
detail: [Not kept, 残らなかったもの, 未保留]
kind: [Kind, 種類, 类型]
said_in: [Said in, 元の発言, 原话]
number: [number, 数値, 数字]
date: [date, 日付, 日期]
name: [name, 名前, 名称]
