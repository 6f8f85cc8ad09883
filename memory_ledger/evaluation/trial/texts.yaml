# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

plan:
  - "This trial asks {questions:question/questions} with each of: {arms}."
  - "質問 {questions} 件を、次の構成で試します：{arms}。"
  - "本次试验将用以下方案各问 {questions} 题：{arms}。"
plan_making:
  - "This trial makes up to {questions:question/questions} from the chats, and asks them with each of: {arms}."
  - "会話から質問を最大 {questions} 件作り、次の構成で試します：{arms}。"
  - "本次试验将根据对话生成最多 {questions} 题，并用以下方案分别提问：{arms}。"
plan_replay:
  - "This trial replays {questions:real message/real messages}, each with only what was said before it."
  - "実際の発言 {questions} 件を、それぞれその前の内容だけで再現します。"
  - "本次试验将重放 {questions} 条真实消息，每条只使用它之前的内容。"
plan_audit:
  - With no questions, this only checks which details memory keeps.
  - 質問がないため、メモリに残る情報の点検だけを行います。
  - 没有问题，因此只检查记忆保留了哪些细节。
plan_users:
  - "It covers {users} of {of:user/users}."
  - "対象はユーザー {of} 人のうち {users} 人です。"
  - "涵盖 {of} 位用户中的 {users} 位。"
plan_calls:
  - "From here it takes up to {calls:paid model call/paid model calls} ({uses}), and about {minutes:minute/minutes} if a call takes {each} seconds."
  - "これからの有料のモデル呼び出しは最大 {calls} 回（{uses}）、1回 {each} 秒として約 {minutes} 分です。"
  - "接下来最多需要 {calls} 次付费模型调用（{uses}），按每次 {each} 秒计约 {minutes} 分钟。"
plan_free:
  - It calls no language model, and should take under a minute.
  - 言語モデルは呼び出さず、通常は1分以内に終わります。
  - 不调用语言模型，通常一分钟内完成。
plan_outside:
  - "Whatever models run behind {arms} are not counted here, and may be charged for."
  - "{arms} の側で動くモデルはここに数えておらず、料金がかかることがあります。"
  - "{arms} 自身调用的模型未计入，可能产生费用。"
plan_search:
  - The embedding or rerank model is also called, and may be charged for.
  - ほかに埋め込みモデルまたはリランクモデルを呼び出し、その料金がかかることがあります。
  - 此外还会调用嵌入或重排序模型，可能产生费用。
calls_questions: ["{count} to write questions", "質問の作成 {count} 回", "生成问题 {count} 次"]
calls_manager: ["{count} for the manager to note facts", "管理モデル {count} 回", "管理模型 {count} 次"]
calls_answer: ["{count} to answer", "回答 {count} 回", "回答 {count} 次"]
calls_judge: ["{count} to judge", "採点 {count} 回", "评分 {count} 次"]
calls_made:
  - "So far it has made {count:paid call/paid calls}."
  - "これまでの有料の呼び出しは {count} 回です。"
  - "目前已进行 {count} 次付费调用。"
history_read:
  - "Read the file as {format}: {read.users:user/users}, {read.chats:chat/chats}, {read.turns:message/messages}, and {skipped} skipped."
  - "ファイルを {format} として読みました（ユーザー {read.users} 人、会話 {read.chats} 件、発言 {read.turns} 件、除外 {skipped} 件）。"
  - "已按 {format} 读取文件：{read.users} 位用户、{read.chats} 个对话、{read.turns} 条消息，跳过 {skipped} 条。"
by_model:
  - "A model wrote {count} of the {of:question/questions} asked for; {dropped} more did not hold up against the chats and were dropped. You can edit questions.csv and give it back."
  - "指定の {of} 問のうち、モデルが会話から作れたのは {count} 問です（会話で裏づけられない {dropped} 問は除外）。questions.csv を編集して指定し直せます。"
  - "要求的 {of} 题中，模型根据对话生成了 {count} 题（另有 {dropped} 题缺少对话依据，已剔除）。可以编辑 questions.csv 后重新提交。"
no_facts:
  - No manager model has noted facts about these chats, so memory holds only the chats themselves.
  - この履歴には管理モデルが書き留めた事実がないため、メモリにあるのは会話の原文だけです。
  - 这些对话没有由管理模型记录的事实，因此记忆中只有对话原文。
manager_unused:
  - The chosen manager model is not used where the history or the stored memory already has its facts.
  - 履歴や保存済みのメモリに事実がある場合、選択した管理モデルは使いません。
  - 历史或已存记忆中已有事实时，不会使用所选的管理模型。
judge_unused:
  - "The chosen judge model has nothing to judge, because no answering model is chosen."
  - "回答モデルが未選択のため、選択した採点モデルは採点に使いません。"
  - "未选择回答模型，因此所选的评分模型没有可评的回答。"
ask_to_start: [Reply “Run” to start., 始めるには「実行」と返信してください。, 回复“运行”即可开始。]
# How the yeses begin that order a run, where others only agree.
orders: [run start continue go, 実行 開始 続 再開, 运行 执行 开始 继续]
starting:
  - Running. If you press Stop, calls end with the current step, in a minute at most, and “Run” continues from there.
  - 実行しています。停止すると、実行中のステップ（最長1分）で呼び出しが止まり、「実行」で続きから再開できます。
  - 正在运行。点击停止后，调用会随当前步骤结束（最多一分钟）；回复“运行”可从中断处继续。
finished: [The trial is finished., 試験が終わりました。, 试验已完成。]
progress:
  - "{done} of {total} answers are done."
  - "回答 {total} 件中 {done} 件が完了しています。"
  - "已完成 {total} 个回答中的 {done} 个。"
progress_manager:
  - "The manager has read {done} of {total} messages."
  - "管理モデルは発言 {total} 件中 {done} 件を読みました。"
  - "管理模型已读完 {total} 条消息中的 {done} 条。"
out_of_time: [Time ran out., 時間切れです。, 时间已到。]
outage:
  - "There is no result yet, because the {role} {name} failed ({error})."
  - "{role} {name} が失敗したため（{error}）、まだ結果は出ていません。"
  - "{role} {name} 出错（{error}），因此还没有结果。"
work_erased:
  - "The trial's unfinished work has been erased, because another run finished it or a user had something forgotten."
  - "別の実行が完了したか、ユーザーが削除を依頼したため、試験の途中の結果は消去されました。"
  - "试验的中间结果已被清除：另一次运行已完成该试验，或有用户要求忘记某些内容。"
continue_by_reply:
  - "The finished work is kept for {hours} hours. Reply “Run” to continue; whatever failed is tried again."
  - "完了した分は {hours} 時間保存されます。「実行」と返信すると再開し、失敗した分もやり直します。"
  - "已完成的部分会保存 {hours} 小时。回复“运行”即可继续，失败的部分会重试。"
continue_by_file:
  - To continue, run again with the attached results.jsonl as the previous results; whatever failed is tried again.
  - 再開するには、添付の results.jsonl を「前回の結果」に指定して再実行してください。失敗した分もやり直します。
  - 要继续，请把所附的 results.jsonl 作为“上次结果”再次运行；失败的部分会重试。
continue_by_command:
  - Run the same command to continue; whatever failed is tried again.
  - 同じコマンドを実行すると再開し、失敗した分もやり直します。
  - 再次运行同一命令即可继续，失败的部分会重试。
role_answer: [answering model, 回答モデル, 回答模型]
role_judge: [judge model, 採点モデル, 评分模型]
role_manager: [manager model, 管理モデル, 管理模型]
role_questions: [question-writing model, 質問を作るモデル, 生成问题的模型]
role_embedding: [embedding model, 埋め込みモデル, 嵌入模型]
role_rerank: [rerank model, リランクモデル, 重排序模型]
role_arm: [set-up, 構成, 方案]

# questions.csv. The headings are ones that the reader of question sheets knows.
question_columns:
  - id user group question answer keywords evidence
  - 番号 ユーザー 分類 質問 正解 キーワード 根拠
  - 编号 用户 类别 问题 答案 关键词 证据
no_answer: [(never said), （発言なし）, （从未提及）]

# The labels of the flows' forms.
field_history: [Chat log, 会話ログ, 聊天记录]
field_questions: [Questions, 質問, 问题]
field_previous: [Previous results, 前回の結果, 上次结果]
field_baseline: [Baseline results, 基準の結果, 基线结果]
field_candidate: [Results with memory, メモリありの結果, 有记忆的结果]
field_rows: [Results, 結果, 结果]
field_namespace: [Trial settings › Namespace, 試験の設定 › 名前空間, 试验设置 › 命名空间]
field_app: [Trial settings › Your bot, 試験の設定 › 対象のボット, 试验设置 › 您的机器人]
field_replay: [Trial settings › Messages to replay, 試験の設定 › 再現する発言数, 试验设置 › 重放的消息数]
field_user_id: [Trial settings › Stored user, 試験の設定 › 保存済みのユーザー, 试验设置 › 已有用户]
field_make_questions: [Trial settings › Questions to make, 試験の設定 › 作成する質問数, 试验设置 › 生成的问题数]
field_arms: [ENV › arms, 環境変数 › arms, 环境变量 › arms]

no_history:
  - "is empty. If your bot already uses Memory Ledger, pick it under “Your bot” in the node Trial settings. Otherwise upload its chat log, or try the example support-log.csv."
  - "空欄です。ボットがすでに Memory Ledger を使っているなら、「試験の設定」ノードの「対象のボット」で選んでください。そうでなければ会話ログをアップロードします。例は support-log.ja.csv です。"
  - "为空。如果机器人已在使用 Memory Ledger，请在“试验设置”节点的“您的机器人”中选择它；否则请上传它的聊天记录。示例见 support-log.zh.csv。"
history_and_user:
  - give a history or a stored user, but not both.
  - 履歴と保存済みのユーザーは、どちらか一方だけを指定してください。
  - 历史和已有用户只能指定其中一个。
no_stored_memory:
  - "has no stored memory. If the bot's flow names a namespace, give that; check the user; or give a history file."
  - "保存済みのメモリがありません。ボットのフローに名前空間の指定があればその名前を入れ、ユーザーを確認するか、会話ログを指定してください。"
  - "没有已存的记忆。若机器人的流程指定了命名空间，请填写该名称；也请检查用户，或提供聊天记录。"
user_too_long:
  - "has more of one user's chats than a trial takes: {most} messages, or {chars} characters. Export a shorter period."
  - "1人分の会話が、試験の上限（発言 {most} 件、または {chars} 文字）を超えています。期間を短くしてエクスポートしてください。"
  - "一位用户的对话超过了试验的上限（{most} 条消息或 {chars} 个字符）。请导出更短的时间段。"
stored_too_long:
  - "{user!r} has more stored than a trial takes: {most} messages, or {chars} characters. Name another user, give a shorter history as a file, or use the command line."
  - "{user!r} の保存済みの会話が、試験の上限（発言 {most} 件、または {chars} 文字）を超えています。別のユーザーを指定するか、短い履歴をファイルで渡すか、コマンドラインを使ってください。"
  - "{user!r} 已存储的对话超过了试验的上限（{most} 条消息或 {chars} 个字符）。请指定其他用户，或以文件提供较短的记录，或使用命令行。"
nothing_to_ask:
  - "has no message from a user. Give a log with the users' side of the chats."
  - "ユーザーの発言がありません。ユーザー側の発言を含むログを指定してください。"
  - "没有用户的消息。请提供含用户发言的记录。"
no_such_user:
  - "question {id} is about the user {user}, who is not in the history. Correct or clear that cell."
  - "質問 {id} のユーザー {user} は履歴にいません。そのセルを直すか、空にしてください。"
  - "问题 {id} 的用户 {user} 不在历史中。请更正或清空该单元格。"
not_results:
  - is not a trial's results file (results.jsonl). Give that, or clear it.
  - 試験の結果ファイル（results.jsonl）ではありません。そのファイルを指定するか、空にしてください。
  - 不是试验的结果文件（results.jsonl）。请提供该文件，或将其清空。
another_trial:
  - comes from a trial with another history or other settings. Give the same ones again, or clear it.
  - 履歴または設定が異なる試験のものです。同じものを指定し直すか、空にしてください。
  - 来自历史或设置不同的试验。请使用相同的历史和设置，或将其清空。
bad_arms:
  - "must name two or more of {known}, not {given}."
  - "{known} から2つ以上を指定してください（現在：{given}）。"
  - "请从 {known} 中选择两个以上（当前：{given}）。"
raw2_needs_model:
  - has raw2, whose second round needs an answering model. Choose one.
  - raw2 の2回目の検索には回答モデルが必要です。モデルを選んでください。
  - raw2 的第二轮检索需要回答模型。请选择一个。
bad_job:
  - is not the output of the trial's previous step. Bind it to that, or clear it.
  - 試験の直前のステップの出力ではありません。その出力を指定するか、空にしてください。
  - 不是试验上一步的输出。请绑定该输出，或将其清空。
other_files:
  - is not what the trial was planned with. Bind every step to the same files as the trial's settings.
  - 見積もりのときと違います。各ステップに、試験の設定と同じファイルを指定してください。
  - 与计划时不同。请为每个步骤绑定与试验设置相同的文件。
oldest_skipped:
  - "Some chats were too long for a trial, so the oldest messages ({count}) were skipped."
  - "会話が試験には長すぎるため、古い発言 {count} 件を除きました。"
  - "部分对话对试验来说过长，因此跳过了最早的 {count} 条消息。"
no_verdict_given:
  - "it replied {reply!r}, which is no verdict; the answers are kept for another judge"
  - "返答 {reply!r} は判定として読めません。回答は残っているので、別の採点モデルでも続けられます"
  - "回复 {reply!r} 不是判定；回答已保留，可换一个评分模型继续"
none_held_up:
  - "it wrote no question that the chats bear out; choose another model, or set replay to ask real messages"
  - "会話で裏づけられる質問を1問も作れませんでした。別のモデルを選ぶか、replay を指定して実際の発言で試してください"
  - "它没有生成任何有对话依据的问题；请换一个模型，或设置 replay 改用真实消息"
vectors_missing: [it did not return one vector for each text, 文の数だけベクトルが返りませんでした, 没有为每段文本返回向量]
