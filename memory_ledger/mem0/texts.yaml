# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

not_one_user:
  - "must name one user: it cannot be blank or contain *."
  - ユーザーを1人だけ指定してください。空欄や * は使えません。
  - 必须指定一个用户，不能为空或包含 *。
no_results:
  - Mem0's answer has no list of results
  - Mem0 の応答に結果のリストがありません
  - Mem0 的响应中没有结果列表
no_key:
  - is empty. The Mem0 platform needs a key.
  - 空です。Mem0 のプラットフォームにはキーが必要です。
  - 为空。Mem0 平台需要密钥。
not_stored:
  - Mem0 reports that it failed to store it
  - Mem0 から保存に失敗したと通知されました
  - Mem0 报告保存失败
failure:
  - "Mem0: {cause}. {consequence}"
  - Mem0：{cause}。{consequence}
  - Mem0：{cause}。{consequence}
profile_not_restored:
  - A profile that it may hold was not restored yet.
  - Mem0 にプロフィールがあっても、まだ復元していません。
  - 其中可能存有的档案尚未恢复。
not_searched:
  - Only local memory was searched.
  - 手元のメモリだけを検索しました。
  - 只检索了本地记忆。
partial_list:
  - The list is incomplete.
  - 一覧は不完全です。
  - 列表不完整。
not_sent:
  - The memory is saved here. It will be tried again the next time this user's memory is saved with `use_mem0`.
  - メモリはこちらに保存しました。次に`use_mem0`でこのユーザーのメモリを保存するときに再試行します。
  - 记忆已保存在本地。下次以`use_mem0`保存该用户的记忆时会重试。
not_deleted_yet:
  - Its copy was NOT deleted. Run `forget` again. It will be tried again the next time this user's memory is saved with `use_mem0`.
  - Mem0 側の複製は削除されていません。`forget`をもう一度実行してください。次に`use_mem0`でこのユーザーのメモリを保存するときに再試行します。
  - Mem0 中的副本尚未删除。请再次运行`forget`。下次以`use_mem0`保存该用户的记忆时会重试。
not_deleted:
  - Its copy was NOT deleted. Run `forget` again.
  - Mem0 側の複製は削除されていません。`forget`をもう一度実行してください。
  - Mem0 中的副本尚未删除。请再次运行`forget`。
deletion_queued:
  - Mem0 has queued the deletion; it is not finished yet.
  - Mem0 は削除を受け付けましたが、まだ完了していません。
  - Mem0 已将删除排入队列，尚未完成。
resending:
  - Mem0 failed to store an earlier turn, which will be sent again.
  - Mem0 が以前の発言の保存に失敗したため、送り直します。
  - Mem0 未能保存之前的一轮对话，将重新发送。
still_extracting:
  - Mem0 is still extracting from a turn that is now erased, so that copy is NOT deleted yet. In a few minutes, run `forget` again, or `sweep`.
  - 消去した発言を Mem0 がまだ処理しているため、その複製は削除されていません。数分後に`forget`か`sweep`を実行してください。
  - Mem0 仍在处理一轮已清除的对话，因此该副本尚未删除。请几分钟后再运行`forget`或`sweep`。
capped_list:
  - a self-hosted server lists only 1,000 memories of a user
  - セルフホストのサーバーは1人あたり 1,000 件までしか一覧できません
  - 自托管服务器对每个用户最多只列出 1,000 条记忆
http_401:
  - Mem0 refused `mem0_api_key`, HTTP 401
  - Mem0 が`mem0_api_key`を拒否しました（HTTP 401）
  - Mem0 拒绝了`mem0_api_key`（HTTP 401）
http_403:
  - Mem0 refused `mem0_api_key` for this request, HTTP 403
  - この操作には`mem0_api_key`の権限が足りません（HTTP 403）
  - "`mem0_api_key`无权执行此请求（HTTP 403）"
http_404:
  - Mem0 has no such address; check `mem0_url` and `mem0_mode`, HTTP 404
  - Mem0 にそのアドレスはありません。`mem0_url`と`mem0_mode`を確認してください（HTTP 404）
  - Mem0 没有该地址，请检查`mem0_url`和`mem0_mode`（HTTP 404）
http_413:
  - the Mem0 plan's quota is used up, HTTP 413
  - Mem0 のプランの上限に達しました（HTTP 413）
  - Mem0 套餐的配额已用完（HTTP 413）
http_429:
  - Mem0's rate limit was reached, HTTP 429
  - Mem0 の利用頻度の上限に達しました（HTTP 429）
  - 已达到 Mem0 的速率限制（HTTP 429）
http:
  - "Mem0 failed: {detail}, HTTP {status}"
  - Mem0 でエラーが起きました（HTTP {status}）：{detail}
  - Mem0 出错（HTTP {status}）：{detail}
not_an_address:
  - must be an address like https://mem0.example.com.
  - https://mem0.example.com のようなアドレスにしてください。
  - 必须是形如 https://mem0.example.com 的地址。
not_a_key:
  - has characters that a key cannot hold. Paste it again.
  - キーに使えない文字が入っています。貼り付け直してください。
  - 含有密钥中不可能出现的字符。请重新粘贴。
paused:
  - Mem0's rate limit was reached; waiting another {seconds:.0f} s
  - Mem0 の利用頻度の上限に達したため、あと {seconds:.0f} 秒待ちます
  - 已达到 Mem0 的速率限制，还需等待 {seconds:.0f} 秒
out_of_time:
  - the time allowed for Mem0 in one call ran out
  - 1回の呼び出しで Mem0 に使える時間を使い切りました
  - 单次调用中留给 Mem0 的时间已用完
timeout:
  - Mem0 did not answer in time
  - Mem0 から時間内に応答がありませんでした
  - Mem0 未及时响应
unreachable:
  - "Mem0 could not be reached at `mem0_url`: {cause}"
  - "`mem0_url`の Mem0 に接続できません（{cause}）"
  - 无法连接`mem0_url`处的 Mem0（{cause}）
not_json:
  - the answer from `mem0_url` is not Mem0's JSON
  - "`mem0_url`の応答が Mem0 の JSON ではありません"
  - "`mem0_url`的响应不是 Mem0 的 JSON"
history_remains:
  - "Your Mem0 server still holds the deleted text in its history database: in its change history, and in the last ten messages that it extracted from. Its API cannot delete those."
  - 削除した文章は、Mem0 サーバーの履歴データベース（変更履歴と、抽出に使った直近10件の発言）に残っています。API からは削除できません。
  - 已删除的文本仍留在您的 Mem0 服务器的历史数据库中：包括变更历史和最近用于提取的十条消息。其 API 无法删除这些内容。
