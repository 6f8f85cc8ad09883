# The verdict and the next steps. report.yaml has the rules.

helps:
  - "Use {candidate}: it answered {after} of {n:question/questions} correctly, against {before} for {baseline}."
  - "「{candidate}」をおすすめします（{n} 問中 {after} 問に正解、「{baseline}」は {before} 問）。"
  - "建议使用“{candidate}”：{n} 题中答对 {after} 题，而“{baseline}”答对 {before} 题。"
helps@evidence:
  - "Use {candidate}: it found the answer for {after} of {n:question/questions}, against {before} for {baseline}."
  - "「{candidate}」をおすすめします（{n} 問中 {after} 問で答えを発見、「{baseline}」は {before} 問）。"
  - "建议使用“{candidate}”：{n} 题中找到 {after} 题的答案，而“{baseline}”找到 {before} 题。"
memory_helps:
  - "Memory helps: with {candidate} the bot answered {after} of {n:question/questions} correctly, and with no memory {before}."
  - "メモリは効果があります（「{candidate}」で {n} 問中 {after} 問に正解、メモリなしでは {before} 問）。"
  - "记忆有帮助：使用“{candidate}”时 {n} 题中答对 {after} 题，没有记忆时答对 {before} 题。"
memory_helps@evidence:
  - "Memory helps: {candidate} found the answer for {after} of {n:question/questions}, which a bot with no memory cannot look up at all."
  - "メモリは効果があります（メモリなしでは調べられない {n} 問のうち、「{candidate}」は {after} 問で答えを発見）。"
  - "记忆有帮助：在没有记忆就无从查找的 {n} 题中，“{candidate}”找到了 {after} 题的答案。"
hurts:
  - "Use {baseline}: it answered {before} of {n:question/questions} correctly, and {candidate} only {after}."
  - "「{baseline}」をおすすめします（{n} 問中 {before} 問に正解、「{candidate}」は {after} 問のみ）。"
  - "建议使用“{baseline}”：{n} 题中答对 {before} 题，而“{candidate}”只答对 {after} 题。"
hurts@evidence:
  - "Use {baseline}: it found the answer for {before} of {n:question/questions}, and {candidate} for only {after}."
  - "「{baseline}」をおすすめします（{n} 問中 {before} 問で答えを発見、「{candidate}」は {after} 問のみ）。"
  - "建议使用“{baseline}”：{n} 题中找到 {before} 题的答案，而“{candidate}”只找到 {after} 题。"
ahead:
  - "{candidate} is ahead of {baseline}, by {after} to {before} out of {n:question/questions}, but that may be chance."
  - "「{candidate}」が「{baseline}」を {after} 対 {before}（全 {n} 問）で上回りましたが、偶然かもしれません。"
  - "“{candidate}”以 {after} 比 {before}（共 {n} 题）领先于“{baseline}”，但这可能是偶然。"
behind:
  - "{candidate} is behind {baseline}, by {after} to {before} out of {n:question/questions}, but that may be chance."
  - "「{candidate}」が「{baseline}」を {after} 対 {before}（全 {n} 問）で下回りましたが、偶然かもしれません。"
  - "“{candidate}”以 {after} 比 {before}（共 {n} 题）落后于“{baseline}”，但这可能是偶然。"
level:
  - "{candidate} and {baseline} did equally well: each got {before} of {n:question/questions}."
  - "「{candidate}」と「{baseline}」は同じ成績でした（どちらも {n} 問中 {before} 問）。"
  - "“{candidate}”与“{baseline}”表现相同：{n} 题中各得 {before} 题。"
nothing_to_compare:
  - "{baseline} got {before} of {n:question/questions}, and there were no facts for {candidate} to add to that."
  - "「{baseline}」は {n} 問中 {before} 問で、事実がないため「{candidate}」に上乗せはありません。"
  - "“{baseline}”在 {n} 题中得 {before} 题；由于没有事实，“{candidate}”没有可补充的内容。"
invalid:
  - "This run proves nothing: a test fact that was planted in {dead} did not come back, so that memory is not being read."
  - "{dead} に仕込んだテスト用の事実が返らず、メモリが読まれていないため、この結果は根拠になりません。"
  - "本次结果不能说明问题：植入 {dead} 的测试事实没有被取回，说明记忆未被读取。"
mostly_errors:
  - "This run proves nothing: most answers of {arm} are timeouts or errors."
  - "「{arm}」の回答の大半がタイムアウトかエラーのため、この結果は根拠になりません。"
  - "本次结果不能说明问题：“{arm}”的大部分回答是超时或错误。"
same_file:
  - The same results were given twice, so there is nothing to compare.
  - 同じ結果が2回指定されているため、比べるものがありません。
  - 两处给的是同一份结果，因此无法比较。

step_other_file:
  - Give the run without memory as the baseline, and the run with memory as the other file.
  - 基準にはメモリなしの結果を、もう一方にはメモリありの結果を指定してください。
  - 请把无记忆的结果作为基线，把有记忆的结果作为另一份文件。
step_continue:
  - Check the model's quota and key, then continue the trial; the failed questions are asked again.
  - モデルの利用枠とキーを確認してから試験を再開してください。失敗した質問はやり直します。
  - 请检查模型的额度和密钥，然后继续试验；失败的问题会重新提问。
step_check_memory:
  - Check that set-up and its answering model, then run again.
  - その構成と回答モデルを確認して、もう一度実行してください。
  - 请检查该方案及其回答模型，然后重新运行。
step_rerun:
  - Run the failed questions again, then score the results.
  - 失敗した質問をやり直してから採点してください。
  - 请重新运行失败的问题，然后再评分。
step_finish:
  - The trial is not finished. Continue it before you decide.
  - 試験はまだ途中です。判断の前に最後まで実行してください。
  - 试验尚未完成。请先运行完再做决定。
step_fix_search:
  - "The {role} failed ({error}), so the search went on without it. Fix it and start a new trial to see what it adds."
  - "{role}が失敗したため（{error}）、使わずに検索しました。効果を見るには、直してから新しく試験してください。"
  - "{role}出错（{error}），因此检索时没有用到它。要了解它的效果，请修复后重新开始试验。"
failures:
  - "Timeouts and errors count as wrong answers, and there are {count}. Run those questions again before you decide."
  - "タイムアウトとエラー {count} 件を不正解として数えています。判断の前にその質問をやり直してください。"
  - "{count} 次超时或错误按答错计。请先重新运行这些问题再做决定。"
step_adopt:
  - "Set up your bot with {arm}, and test again when its model or its users change."
  - "ボットは「{arm}」で構成し、モデルや利用者が変わったら測り直してください。"
  - "请按“{arm}”配置机器人，并在模型或用户变化后重新测试。"
step_best:
  - "For now, use {arm}: it got {right} of {n}, more than either of those."
  - "当面は「{arm}」を使ってください。{n} 問中 {right} 問で、どちらよりも上でした。"
  - "目前建议使用“{arm}”：{n} 题中得 {right} 题，高于上述两者。"
in_flow: ["{flow} is built that way.", "{flow} がその構成です。", "{flow} 就是这种配置。"]
step_keep_manager:
  - "Keep the manager, the model that notes facts: its facts won {gained:question/questions}, for one call on each user message ({calls:call/calls} for these chats)."
  - "事実を書き留める管理モデルは残してください。ユーザーの発言ごとに1回（この履歴で {calls} 回）の呼び出しで、{gained} 問を上乗せしました。"
  - "请保留负责记录事实的管理模型：每条用户消息调用一次（这些对话共 {calls} 次），多得了 {gained} 题。"
step_drop_manager:
  - "Keep raw recall and drop the manager, the model that notes facts (raw-recall-only.yml does that). It saves one call on each user message: {calls:call/calls} for these chats."
  - "原文検索を残し、事実を書き留める管理モデルは外してください（raw-recall-only.yml の構成です）。ユーザーの発言ごとに1回、この履歴で {calls} 回の呼び出しを節約できます。"
  - "请保留原话检索，去掉负责记录事实的管理模型（即 raw-recall-only.yml）。每条用户消息可少调用一次，这些对话共节省 {calls} 次。"
step_raw_for_now:
  - "For now, keep raw recall and drop the manager, the model that notes facts (raw-recall-only.yml does that). It showed no gain, and dropping it saves one call on each user message: {calls:call/calls} for these chats."
  - "当面は原文検索を残し、事実を書き留める管理モデルは外せます（raw-recall-only.yml の構成です）。効果は見られず、外せばユーザーの発言ごとに1回、この履歴で {calls} 回の呼び出しを節約できます。"
  - "目前可保留原话检索，去掉负责记录事实的管理模型（即 raw-recall-only.yml）。它没有显示出收益，去掉后每条用户消息可少调用一次，这些对话共节省 {calls} 次。"
step_cheaper:
  - There are enough questions to say that any gap is small. Choose the cheaper one.
  - 質問数は十分で、差があるとしても小さなものです。安いほうを選んでください。
  - 题数已足够，即使有差距也很小。请选择成本较低的一个。
step_more_questions:
  - "To be sure, run about {more:more question/more questions}: it takes about {needed} to show a gap of {gap} answers in 100."
  - "確かめるには、あと約 {more} 問を実行してください。100 問あたり {gap} 問の差を示すには約 {needed} 問必要です。"
  - "要确认结论，请再运行约 {more} 题：证实每 100 题相差 {gap} 题，约需 {needed} 题。"
raise_make_questions:
  - Raise “Questions to make” (make_questions) in the trial's settings.
  - 試験の設定の「作成する質問数」（make_questions）を増やします。
  - 可在试验设置中调高“生成的问题数”（make_questions）。
longer_log:
  - These chats allow no more, so export a longer period.
  - この履歴からはこれ以上作れないため、もっと長い期間をエクスポートしてください。
  - 这些对话已无法生成更多问题，请导出更长的时间段。
step_fairer_questions:
  - Do not drop the manager, the model that notes facts, on this run alone. Its questions were made by rule and favour raw recall; let a model write them, or give your own.
  - この結果だけで、事実を書き留める管理モデルを外さないでください。規則で作った質問は原文検索に有利です。モデルに作らせるか、ご自身の質問を指定してください。
  - 不要仅凭本次结果就去掉负责记录事实的管理模型。按规则生成的问题对原话检索有利；请让模型出题，或提供您自己的问题。
step_max_chars:
  - "Raise “Context size” (max_chars) to {size} in Recall: that brings in the answer to {count:missed question/missed questions}, and makes each prompt longer."
  - "「コンテキストの文字数」（max_chars）を {size} に増やしてください。取りこぼした {count} 問の答えが入ります（プロンプトは長くなります）。"
  - "请把“上下文长度”（max_chars）调到 {size}：可找回漏掉的 {count} 题的答案，但提示词会变长。"
step_embeddings:
  - "Add an embedding model, which searches by meaning: searching by words missed {count:stored answer/stored answers}."
  - "意味で検索する埋め込みモデルを追加してください。単語の検索では、保存済みの答えを {count} 件見つけられませんでした。"
  - "请添加按语义检索的嵌入模型：按词检索漏掉了 {count} 个已存储的答案。"
step_rerank:
  - "Try a rerank model, which reorders what the search finds: it missed {count:stored answer/stored answers}."
  - "検索結果を並べ直すリランクモデルを試してください。保存済みの答えを {count} 件見つけられませんでした。"
  - "请尝试对检索结果重新排序的重排序模型：有 {count} 个已存储的答案未被找到。"
step_keep_raw:
  - "Search the chats as well as the facts: the facts left out {count:answer/answers}."
  - "事実だけでなく会話の原文も検索してください。答え {count} 件が事実に残っていません。"
  - "请同时检索对话原文和事实：事实遗漏了 {count} 个答案。"
step_other_model:
  - "Try another answering model: it got {count:question/questions} wrong although it had all that it needed."
  - "別の回答モデルを試してください。必要な情報がそろっていたのに {count} 問を間違えました。"
  - "请尝试其他回答模型：所需信息齐全，却答错了 {count} 题。"
step_judge:
  - "Choose a judge model, or try another answering model: it had all that it needed for {count:question/questions}, and its answer still lacked the expected words."
  - "採点モデルを選ぶか、別の回答モデルを試してください。必要な情報がそろっていたのに、{count} 問で期待する語が回答にありませんでした。"
  - "请选择评分模型，或尝试其他回答模型：有 {count} 题所需信息齐全，回答中却没有期望的词。"
step_answer_model:
  - To test real answers too, choose an answering model in the trial's settings.
  - 実際の回答も試すには、試験の設定で回答モデルを選んでください。
  - 要同时测试真实回答，请在试验设置中选择回答模型。
step_manager:
  - To see whether noting facts about each user adds anything, choose a manager model in the trial's settings.
  - ユーザーごとの事実を書き留める効果を見るには、試験の設定で管理モデルを選んでください。
  - 要了解为每位用户记录事实是否有用，请在试验设置中选择管理模型。
step_better_manager:
  - The manager, the model that notes facts, noted none that could be kept. Try another one, or do without it.
  - 事実を書き留める管理モデルは、保存できる事実を1件も出しませんでした。別のモデルを試すか、外してください。
  - 负责记录事实的管理模型没有给出任何可保存的事实。请换一个模型，或者不用它。
against_none:
  - "Do keep some memory: {arm} got {right}, and no memory got {bare}."
  - "メモリ自体は残してください。「{arm}」は {right} 問、メモリなしは {bare} 問でした。"
  - "记忆本身值得保留：“{arm}”得 {right} 题，没有记忆时得 {bare} 题。"
none_is_level:
  - "No memory at all got {bare}, against {right} for {arm}. Check that these questions need memory."
  - "メモリなしでも {bare} 問でした（「{arm}」は {right} 問）。メモリが必要な質問かどうか確認してください。"
  - "没有记忆也得了 {bare} 题（“{arm}”为 {right} 题）。请确认这些问题确实需要记忆。"
