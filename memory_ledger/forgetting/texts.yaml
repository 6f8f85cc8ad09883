# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

damaged:
  - Part of this memory was damaged. All of it is erased, but not all listed.
  - このメモリは一部が壊れていました。すべて消去しましたが、一覧には出ないものがあります。
  - 此记忆有一部分已损坏。已全部清除，但未能全部列出。
mem0_is_off:
  - "`mem0_mode` is off in the plugin's authorization, so Mem0's copy was NOT deleted."
  - プラグインの認証設定で`mem0_mode`がオフのため、Mem0 側の複製は削除されていません。
  - 插件授权中的`mem0_mode`已关闭，因此 Mem0 中的副本尚未删除。
team_not_reached:
  - The user's team notes could not be reached. {cause}
  - このユーザーが共有したメモに届きませんでした。{cause}
  - 无法访问该用户共享的笔记。{cause}
erasure_put_off:
  - It is hidden, and its erasure will be tried again. {cause}
  - 非表示にしました。消去は後でもう一度試します。{cause}
  - 已隐藏，稍后会再次尝试清除。{cause}
newer_value:
  - "{field} has a newer value, which was kept."
  - "{field} には新しい値があるため、そちらを残しました。"
  - "{field} 已有更新的值，因此保留了新值。"
limit_still_holds:
  - The limit that was set on this namespace still holds, though `retention_days` and `retention_kb` are blank. To keep everything, set them to 0.
  - "`retention_days`と`retention_kb`は空欄ですが、この名前空間に以前設定した上限は有効なままです。すべて残すには 0 にしてください。"
  - 虽然`retention_days`和`retention_kb`为空，此命名空间先前设置的上限仍然有效。要全部保留，请设为 0。
too_vague:
  - is too vague. Name what is to be forgotten, or use `ids`.
  - あいまいすぎます。忘れる内容を具体的に書くか、`ids`を使ってください。
  - 过于模糊。请写明要遗忘的内容，或使用`ids`。
too_broad:
  - matches {matches} of {total} items, which is too broad. Add words to it, or use `ids` or `everything`.
  - "{total} 件中 {matches} 件に一致し、範囲が広すぎます。言葉を足すか、`ids`か`everything`を使ってください。"
  - 匹配了 {total} 项中的 {matches} 项，范围过大。请增加关键词，或使用`ids`或`everything`。
refused: ["forget: it {problem}", "forget：{problem}", "forget：{problem}"]
