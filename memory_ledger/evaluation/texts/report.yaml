# Each phrase in English, Japanese and Simplified Chinese. `key@evidence` stands in for `key` when
# no model answered. A page explains every term that it uses.

comma: [", ", 、, 、]
colon: [": ", ：, ：]
space: [" ", "", ""]
title: [Memory tax report, メモリ税レポート, 记忆税报告]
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
model: [Model, モデル, 模型]
accuracy: [Accuracy, 正答率, 正确率]
tokens: [Tokens per question, トークン/問, 每题 token]
calls: [Model calls per question, モデル呼び出し/問, 每题模型调用]
seconds: [Seconds per question, 秒/問, 每题秒数]
change: [Change in points, 変化（ポイント）, 变化（百分点）]
model_change: [When the model changes, モデルを替えたとき, 更换模型时]
not_found: [Stored but not found, 保存済みだが検索で見つからず, 已存储但未检索到]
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
index_open:
  - This run does not show that the index can be dropped.
  - この結果からは、索引が不要だとは言えません。
  - 本次结果不能说明索引可以去掉。
audit: [Fidelity audit, 忠実度の点検, 保真度检查]
detail: [Not kept, 残らなかったもの, 未保留]
kind: [Kind, 種類, 类型]
said_in: [Said in, 元の発言, 原话]
number: [number, 数値, 数字]
date: [date, 日付, 日期]
name: [name, 名前, 名称]

id: [ID, 番号, 编号]
p: [p, p値, p 值]
arm: [Set-up, 構成, 方案]
about: [What the bot is given, ボットに渡すもの, 提供给机器人的内容]
right: [Correct, 正解, 答对]
right@evidence: [Answer found, 答えを発見, 找到答案]
accuracy@evidence: [Answer found, 発見率, 找到率]
both_correct@evidence: [Both found it, 両方で発見, 都找到]
both_wrong@evidence: [Neither found it, 両方で未発見, 都未找到]
only_baseline: [Only in the baseline, 基準のみ, 仅基线有]
only_candidate: [Only in the other run, 比較対象のみ, 仅对比方有]
result_columns:
  - id question group compared model baseline_correct candidate_correct outcome diagnosis expected baseline_answer candidate_answer
  - 番号 質問 分類 比較対象 モデル 基準の正誤 比較対象の正誤 結果 失われた場所 期待する答え 基準の回答 比較対象の回答
  - 编号 问题 类别 对比方案 模型 基线是否正确 对比方是否正确 结果 丢失环节 期望答案 基线的回答 对比方的回答

compared: [What was compared, 比べた構成, 比较的方案]
arm_baseline: [the baseline, 基準, 基线]
arm_candidate: [the set-up with memory, メモリあり, 有记忆]
arm_none: [no memory, メモリなし, 无记忆]
arm_keyword: [one-word search, 1語検索, 单个词检索]
arm_raw: [raw recall, 原文検索, 原话检索]
arm_raw2: [raw recall in two rounds, 原文検索・2段階, 两轮原话检索]
arm_memory: [facts alone, 事実のみ, 仅事实]
arm_both: [raw recall plus facts, 原文検索＋事実, 原话检索加事实]
about_none: [Only the question, 質問だけ, 只有问题]
about_keyword:
  - The past messages that hold the question's rarest word. If this does well, the questions are easy
  - 質問の中で最も珍しい語を含む過去の発言。これで足りるなら質問が簡単です
  - 含有问题中最少见词语的历史消息。若它表现很好，说明问题太简单
about_raw:
  - The past messages that a search finds, word for word
  - 検索で見つかった過去の発言（原文のまま）
  - 检索到的历史消息（原文）
about_raw2:
  - The past messages from a search, and from a second search that a model words
  - 検索と、モデルが言い換えた2回目の検索で見つかった過去の発言
  - 一次检索及模型改写后的第二次检索找到的历史消息
about_memory:
  - Only the short facts and the profile that a manager model notes about the user
  - 管理モデルがユーザーについて書き留めた短い事実とプロフィールだけ
  - 只有管理模型为用户记录的简短事实和档案
about_both:
  - Past messages, and the short facts and the profile that a manager model notes about the user
  - 過去の発言と、管理モデルがユーザーについて書き留めた短い事実とプロフィール
  - 历史消息，以及管理模型为用户记录的简短事实和档案
about_index_none:
  - Past messages and noted facts, with no index
  - 過去の発言と書き留めた事実（索引なし）
  - 历史消息和记录的事实，不带索引
about_index_thin:
  - Past messages and noted facts, and an index that lists the newest facts
  - 過去の発言と書き留めた事実に加え、新しい事実を並べた索引
  - 历史消息和记录的事实，外加列出最新事实的索引
about_index_split:
  - Past messages and noted facts, and an index of topics that the model may ask to open
  - 過去の発言と書き留めた事実に加え、モデルが開ける話題別の索引
  - 历史消息和记录的事实，外加模型可要求展开的主题索引

lost: [Lost answers, 取りこぼした答え, 丢失的答案]
taxed:
  - "{candidate} lost {count:answer/answers} that {baseline} had. That loss is the memory tax."
  - "「{baseline}」では得られた答えのうち {count} 件を「{candidate}」は取りこぼしました。この損失がメモリ税です。"
  - "“{baseline}”能得到的答案中，“{candidate}”丢了 {count} 个。这部分损失就是记忆税。"
missed:
  - "{arm} missed {count:question/questions}."
  - "「{arm}」は {count} 問を取りこぼしました。"
  - "“{arm}”漏掉了 {count} 题。"
rest_in_csv:
  - Here are the first few; tax-questions.csv has them all.
  - 最初の数件を示します。全件は tax-questions.csv にあります。
  - 以下是前几题，全部见 tax-questions.csv。
diagnosis: [Where it went, 失われた場所, 丢失环节]
not_stored: [Left out when the facts were noted, 事実を書き留めるときに欠落, 记录事实时遗漏]
not_in_history: [Not in the chats in those words, 会話にその表現がない, 对话中没有这样的说法]
nothing_given: [No memory to look in, 調べるメモリがない, 没有可查的记忆]
invented: [Made up something that was never said, 発言にないことを作り上げた, 编造了从未说过的内容]
at_depth: [" (number {depth} in the search)", "（検索で {depth} 位）", "（检索排第 {depth}）"]

notes: [About this run, この実行について, 关于本次运行]
graded_by_evidence:
  - No model answered, so this cost no answering calls. It checks whether the words that hold each answer would reach the bot's prompt, not whether a model would then use them well.
  - モデルは回答しておらず、回答の呼び出し費用はかかっていません。答えを含む言葉がプロンプトに届くかを調べたもので、モデルがそれを正しく使えるかは調べていません。
  - 没有模型作答，因此没有回答调用的费用。本次只检查含有答案的文字能否进入提示词，不检查模型能否正确使用。
graded_by_keywords:
  - An answer counts as correct if it has the expected words, so a right answer in other words is missed. A judge model would accept it.
  - 期待する語を含む回答を正解としました。言い換えた正解は数えられません（採点モデルなら数えられます）。
  - 回答含有期望的词才算正确，因此换了说法的正确回答不计入；评分模型可以识别这类回答。
graded_by_judge:
  - A judge model compared each answer with the expected one.
  - 採点モデルが各回答を期待する答えと比べました。
  - 评分模型将每个回答与期望答案作了比较。
left_out:
  - "Left out of every figure, because a model failed: {count:question/questions} ({error})."
  - "モデルが失敗したため、{count} 問をすべての集計から除きました（{error}）。"
  - "因模型出错，有 {count} 题未计入任何数字（{error}）。"
by_model:
  - "A model wrote {count:question/questions} from the chats; {dropped} more did not hold up against the chats and were dropped. You can edit questions.csv and give it back."
  - "モデルが会話から {count} 問を作りました（会話で裏づけられない {dropped} 問は除外）。questions.csv を編集して指定し直せます。"
  - "模型根据对话生成了 {count} 题（另有 {dropped} 题缺少对话依据，已剔除）。可以编辑 questions.csv 后重新提交。"
by_rule:
  - "Made by rule, by blanking a word in a sentence of the chats: {count:question/questions}. Such questions share their words with the answer's sentence, so they favour searching the chats, and cannot show how memory copes with other wording, changed values, several chats or things never said. You can edit questions.csv and give it back."
  - "{count} 問は、会話の文の一語を空欄にする規則で作りました。答えの文と同じ言葉を使うため原文検索に有利で、言い換え、変更された値、複数の会話、発言にないことへの強さは分かりません。questions.csv を編集して指定し直せます。"
  - "有 {count} 题是按规则挖去对话句子中的一个词生成的。它们与答案所在句子用词相同，因此对原话检索有利，无法反映记忆如何应对换种说法、变更的值、多个对话或从未提及的内容。可以编辑 questions.csv 后重新提交。"

by_arm: [Cost of one answer, 1回答あたりのコスト, 每个回答的成本]
about_tokens:
  - Tokens are the pieces of text that models are billed by.
  - トークンは、モデルの課金に使われる文章の単位です。
  - token 是模型计费所用的文本单位。
spending: [Cost of this trial, この試験のコスト, 本次试验的成本]
use: [Used for, 用途, 用途]
all_calls: [Model calls, モデル呼び出し, 模型调用]
all_tokens: [Tokens, トークン, token]
use_questions: [Writing questions, 質問の作成, 生成问题]
use_manager: ["Manager: noting facts", 管理モデル（事実の記録）, 管理模型（记录事实）]
use_answer: [Answering, 回答, 回答]
use_judge: ["Judge: grading answers", 採点モデル（回答の採点）, 评分模型（给回答评分）]
total: [Total, 合計, 合计]
audit_counts:
  - "The noted facts kept {kept} of the {total} numbers, dates and names that users gave. The rest are only in the chats themselves."
  - "ユーザーの発言にある数値・日付・名前 {total} 件のうち、事実として残ったのは {kept} 件です。残りは会話の原文にだけあります。"
  - "用户发言中的 {total} 个数字、日期和名称里，记录的事实保留了 {kept} 个。其余只存在于对话原文中。"

about_layouts:
  - An index is a list of facts that goes into every prompt. The thin list names the newest facts. The split index names topics, and the model may ask to read a topic's own list, its sub-index.
  - 索引は、毎回プロンプトに入れる事実の一覧です。thin は新しい事実を並べます。split は話題だけを並べ、モデルは話題ごとの一覧（サブ索引）を求められます。
  - 索引是每次都放入提示词的事实清单。thin 列出最新的事实；split 只列主题，模型可以要求查看某个主题的清单，即子索引。
index_idle:
  - "The index is not the path to recall here: no sub-index was read, the layouts are level, and unlisted facts do at least as well as listed ones."
  - 索引は想起の経路になっていません。サブ索引は読まれず、どのレイアウトも同等で、一覧に載らない事実も劣りません。
  - 索引并非回忆的途径：没有读取子索引，各布局表现持平，列表外的事实也不逊于列表内的。
layout_limits:
  - "Limits: these are direct questions only, {n} in all, which say nothing of memory that a bot should bring up unasked."
  - "限界：直接の質問 {n} 件だけの結果です。聞かれなくても思い出すべき場面は測っていません。"
  - "局限：只有 {n} 个直接提问，未衡量机器人应主动想起的情形。"

statistics: [Statistics, 統計, 统计]
summary:
  - "Of {n:question/questions}, {baseline} got {before}% and {candidate} {after}%. Net is {net}, or {signed} points; the 95% interval is {low} to {high} points, and p is {p}."
  - "{n} 問のうち、「{baseline}」は {before}%、「{candidate}」は {after}% でした。差し引きは {net} 問（{signed} ポイント）、95%区間は {low}～{high} ポイント、p値は {p} です。"
  - "{n} 题中，“{baseline}”为 {before}%，“{candidate}”为 {after}%。净值 {net} 题（{signed} 个百分点），95% 区间为 {low} 至 {high} 个百分点，p 值为 {p}。"
shared_users:
  - "Both allow for the questions coming from {users} users, as one user's questions tend to go the same way."
  - "同じユーザーの質問は結果が似やすいため、どちらも質問が {users} 人分であることを考慮しています。"
  - "同一用户的问题往往结果相近，因此两者都已考虑到问题来自 {users} 位用户。"
legend:
  - "Benefit counts the questions that only {candidate} got, and tax those that only {baseline} got. Net is benefit minus tax, and a point is one question in 100."
  - "恩恵は「{candidate}」だけが、税は「{baseline}」だけができた質問の数です。差し引きは恩恵から税を引いた数で、1ポイントは100問あたり1問です。"
  - "收益是只有“{candidate}”做到的题数，税是只有“{baseline}”做到的题数。净值为收益减去税，1 个百分点即每 100 题中的 1 题。"
about_interval:
  - The 95% interval is where the true gap probably lies. If it includes 0, the two may be level.
  - 95%区間は、本当の差がありそうな範囲です。0 を含むなら、差はないかもしれません。
  - 95% 区间是真实差距很可能所在的范围。若包含 0，两者可能没有差别。
about_p:
  - p is how often chance alone would give a gap this large. Below 0.05, the gap is taken as real.
  - p値は、偶然だけでこれほどの差が出る確率です。0.05 未満なら本当の差とみなします。
  - p 值是仅凭偶然出现这么大差距的概率。低于 0.05 即视为真实差距。
by_group: ["By group, from {baseline} to {candidate}", "グループ別（{baseline} → {candidate}）", "按分组（{baseline} → {candidate}）"]
against: ["Every set-up against {baseline}", "各構成と「{baseline}」の比較", "各方案与“{baseline}”的对比"]
group_detail: [a detail, 細かい情報, 细节]
group_changed: [a changed value, 変更された値, 变更的值]
group_several_chats: [several chats, 複数の会話, 多个对话]
group_date: [a date, 日付, 日期]
group_assistant: [what the assistant said, アシスタントの発言, 助手说过的话]
group_never_said: [something never said, 発言にないこと, 从未提及的内容]
group_listed: [in the thin list, 一覧に載る事実, 列表内的事实]
group_unlisted: [beyond the thin list, 一覧に載らない事実, 列表外的事实]
