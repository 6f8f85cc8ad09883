# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

unresolved_answer:
  - "`assistant_message` holds a variable of a branch that did not run, which was left out. Bind it to the text that was shown, through a Variable Aggregator if need be."
  - "`assistant_message`に、実行されなかった分岐の変数が入っていたため、その部分は保存しませんでした。必要なら変数集約器を使い、実際に表示した文章を指定してください。"
  - "`assistant_message`中含有未运行分支的变量，该部分没有保存。请绑定实际显示的文本，必要时使用变量聚合器。"
cut:
  - A message was too long to keep whole, so its middle was left out.
  - 長すぎる発言があったため、途中を省いて保存しました。
  - 有一条消息过长，保存时省略了中间部分。
memory_is_off:
  - Memory is off for this user or this turn, so nothing was stored.
  - このユーザーかこのターンではメモリがオフのため、何も保存しませんでした。
  - 该用户或本轮的记忆已关闭，因此没有保存任何内容。
manager_error:
  - The manager model failed ({cause}), so only the turn was stored.
  - 管理モデルでエラーが起きたため（{cause}）、発言だけを保存しました。
  - 管理模型出错（{cause}），因此只保存了本轮对话。
manager_failed:
  - The manager model failed, so the profile and the facts were not updated. It is asked again at the next turn. Open the last run of that model's own node to see why.
  - 管理モデルでエラーが起きたため、プロフィールと事実は更新していません。次のターンでもう一度依頼します。原因は管理モデルのノードの「最後の実行」で確認できます。
  - 管理模型出错，档案和事实没有更新。下一轮会再次请求。原因可在管理模型节点的“上次运行”中查看。
not_a_history:
  - is not what this tool returned. Pass its `history` output, or nothing.
  - このツールが返した値ではありません。出力 history を渡すか、空欄にしてください。
  - 不是本工具返回的内容。请传入其输出 history，或留空。
nothing_given:
  - is empty. Give it, `messages` or `facts`.
  - 空です。これか`messages`、`facts`のいずれかを指定してください。
  - 为空。请提供此项、`messages`或`facts`。
shared_is_plain:
  - takes neither `manager_model` nor `use_mem0`. Clear one.
  - "`manager_model`や`use_mem0`とは併用できません。どちらかを外してください。"
  - 不能与`manager_model`或`use_mem0`同时使用。请清除其中一个。
mem0_is_off:
  - "`use_mem0` is on, but `mem0_mode` is off in the plugin's authorization, so Mem0 was not used. Choose it there, or turn `use_mem0` off."
  - "`use_mem0`はオンですが、プラグインの認証設定で`mem0_mode`がオフのため、Mem0 は使いませんでした。認証設定で選ぶか、`use_mem0`をオフにしてください。"
  - "`use_mem0`已开启，但插件授权中的`mem0_mode`为关闭，因此没有使用 Mem0。请在授权中选择，或关闭`use_mem0`。"

# The merge's `reason`.
reason: ["{sentences:sentences}", "{sentences:sentences}", "{sentences:sentences}"]
and_earlier:
  - "{reason} From an earlier message: {earlier}"
  - "{reason}以前の発言について：{earlier}"
  - "{reason}关于之前的消息：{earlier}"
nothing_new: [Nothing new was proposed., 新しい提案はありませんでした。, 没有新的提议。]
changed: ["Changed {changes}.", "変更しました：{changes}。", "已更改：{changes}。"]
kept_facts:
  - "Kept as searchable facts: {facts}."
  - "検索できる事実として保存しました：{facts}。"
  - "已保存为可检索的事实：{facts}。"
noted:
  - "Noted of the last answer: {notes}."
  - "直前の回答について記録しました：{notes}。"
  - "已记下上一次回答的要点：{notes}。"
outdated:
  - "Marked {count} item(s) as outdated."
  - "{count} 件を古い情報としました。"
  - "已将 {count} 条标为过时。"
hid: ["Hid {count} item(s).", "{count} 件を非表示にしました。", "已隐藏 {count} 条。"]
unrecorded:
  - Memory is off, so nothing was stored.
  - メモリがオフのため、何も保存しませんでした。
  - 记忆已关闭，因此没有保存任何内容。
about_memory:
  - The message is a request about memory itself.
  - この発言は、メモリそのものについての依頼です。
  - 这条消息是针对记忆本身的请求。
no_manager: [The bot has no manager model., このボットには管理モデルがありません。, 该机器人没有管理模型。]
note_refused:
  - "A note on the last answer was not stored: {why}."
  - "直前の回答についてのメモは保存しませんでした（{why}）。"
  - "没有保存关于上一次回答的笔记（{why}）。"
no_earlier_answer: [there is no earlier answer, 以前の回答がありません, 之前没有回答]
not_in_answer:
  - "the quote {quote!r} is not in that answer"
  - "引用「{quote}」がその回答にありません"
  - "该回答中没有引文“{quote}”"
that_exchange: [that exchange, そのやり取り, 该轮对话]
