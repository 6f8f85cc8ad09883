# English, Japanese, Simplified Chinese. memory_ledger/base/messages.py says how a text is written.

error: ["error: {problem}", "エラー：{problem}", "错误：{problem}"]
warning: ["warning: {problem}", "警告：{problem}", "警告：{problem}"]

# argparse's own, which it asks for by their English
argparse.usage: ["usage: ", 使い方：, 用法：]
argparse.error:
  - "%(prog)s: error: %(message)s\n"
  - "%(prog)s: エラー：%(message)s\n"
  - "%(prog)s: 错误：%(message)s\n"
argparse.argument:
  - "argument %(argument_name)s: %(message)s"
  - "引数 %(argument_name)s：%(message)s"
  - "参数 %(argument_name)s：%(message)s"
argparse.unknown: ["unrecognized arguments: %s", "不明な引数です：%s", "无法识别的参数：%s"]
argparse.required: ["the following arguments are required: %s", "次の引数が必要です：%s", "缺少以下参数：%s"]
argparse.one_required: ["one of the arguments %s is required", "%s のどれか1つが必要です", "需要 %s 中的一个"]
argparse.not_with: ["not allowed with argument %s", "%s と同時には使えません", "不能与 %s 同时使用"]
argparse.one_value: [expected one argument, 値を1つ指定してください, 需要一个值]
argparse.some_values: [expected at least one argument, 値を1つ以上指定してください, 需要至少一个值]
argparse.no_value: ["ignored explicit argument %r", "値 %r は指定できません", "不能带值 %r"]
argparse.ambiguous:
  - "ambiguous option: %(option)s could match %(matches)s"
  - "%(option)s は %(matches)s のどれか分かりません"
  - "%(option)s 有歧义，可能是 %(matches)s"
argparse.value:
  - "invalid %(type)s value: %(value)r"
  - "%(value)r は %(type)s として読めません"
  - "%(value)r 不是有效的 %(type)s"
argparse.choice:
  - "invalid choice: %(value)r (choose from %(choices)s)"
  - "%(value)r は選べません（%(choices)s から選んでください）"
  - "不能选 %(value)r（请从 %(choices)s 中选择）"

# Options
not_positive:
  - "{text!r} is not a whole number above 0"
  - "{text!r} は 1 以上の整数ではありません"
  - "{text!r} 不是大于 0 的整数"
unreadable:
  - "cannot be read ({cause}). Check the path."
  - "読み込めません（{cause}）。パスを確認してください。"
  - "无法读取（{cause}）。请检查路径。"
unusable:
  - "{path} cannot be used ({cause}). Check the path."
  - "{path} を使えません（{cause}）。パスを確認してください。"
  - "无法使用 {path}（{cause}）。请检查路径。"
port_taken:
  - "The port {port:d} cannot be opened ({cause}). Give another --port."
  - "ポート {port:d} を開けません（{cause}）。別の --port を指定してください。"
  - "无法打开端口 {port:d}（{cause}）。请指定其他 --port。"
no_endpoint:
  - is not set. Give an endpoint, such as http://localhost:11434/v1 for Ollama, or set OPENAI_API_KEY.
  - 未設定です。エンドポイント（Ollama なら http://localhost:11434/v1）を指定するか、OPENAI_API_KEY を設定してください。
  - 未设置。请指定端点（如 Ollama 的 http://localhost:11434/v1），或设置 OPENAI_API_KEY。
no_model:
  - is not set. Name a model, or try “memory-ledger demo”, which needs none.
  - 未設定です。モデルを指定するか、モデルの要らない「memory-ledger demo」を試してください。
  - 未设置。请指定模型，或试试不需要模型的“memory-ledger demo”。
one_of: ["must be one of: {names}.", "次のいずれかを指定してください：{names}。", "必须是以下之一：{names}。"]
only_erases:
  - only erases, and needs --everything.
  - 消去にのみ使え、--everything が必要です。
  - 只能用于清除，且需要 --everything。
port: ["must be from 0 to {most:d}.", "0 から {most:d} の範囲で指定してください。", "必须在 0 到 {most:d} 之间。"]
one_users_rows:
  - "Every row is {user}'s. To store them under that id, give --user."
  - "すべて {user} の行です。その ID で保存するには --user を指定してください。"
  - "所有行都属于 {user}。要按该 ID 保存，请指定 --user。"
not_erased_since:
  - "{user} was not erased whole after this file was made."
  - "このファイルの作成後に、{user} のメモリ全体が消去されたことはありません。"
  - "此文件生成之后，{user} 的记忆并未被全部清除。"

# Models
model.none: [no model of that kind is set, その種類のモデルが設定されていません, 未设置该类型的模型]
model.unreached: ["{url} could not be reached ({cause})", "{url} に接続できませんでした（{cause}）", "无法连接 {url}（{cause}）"]
model.refused: ["{url} answered {said}", "{url} の応答：{said}", "{url} 返回：{said}"]
model.failed: ["the model failed: {said}", "モデルが失敗しました：{said}", "模型失败：{said}"]
model.odd:
  - "{url} gave an answer of an unexpected shape ({cause})"
  - "{url} の応答が想定外の形式でした（{cause}）"
  - "{url} 返回的格式不符合预期（{cause}）"

# Flows
unknown_flow:
  - "must be a file or one of {names}."
  - "ファイルか、次のいずれかを指定してください：{names}。"
  - "必须是文件或以下之一：{names}。"
node_failed: ["the node {node} failed: {cause}", "ノード {node} が失敗しました：{cause}", "节点 {node} 失败：{cause}"]
not_a_flow:
  - "{path} is not a Dify chatflow export."
  - "{path} は Dify のチャットフローのエクスポートではありません。"
  - "{path} 不是 Dify 对话流的导出文件。"
only_in_dify:
  - "The node {node!r} is of type {kind}, which only runs inside Dify."
  - "ノード {node!r}（種類：{kind}）は Dify の中でしか動きません。"
  - "节点 {node!r} 的类型是 {kind}，只能在 Dify 中运行。"
flow_failed:
  - "The flow failed at the node {node!r}: {cause}"
  - "フローがノード {node!r} で失敗しました：{cause}"
  - "流程在节点 {node!r} 失败：{cause}"
no_variable: ["there is no variable {name}", "変数 {name} がありません", "变量 {name} 不存在"]
no_tool:
  - "Memory Ledger has no tool named {name}, and other plugins run only inside Dify"
  - "Memory Ledger に {name} というツールはありません。ほかのプラグインは Dify の中でしか動きません"
  - "Memory Ledger 没有名为 {name} 的工具，其他插件只能在 Dify 中运行"
process_ended: ["The plugin process ended: {cause}", "プラグインのプロセスが終了しました：{cause}", "插件进程已结束：{cause}"]
not_started: [it did not start in time, 時間内に起動しませんでした, 未能按时启动]
long_line: [it wrote a line over 5 MiB, 5 MiB を超える行を出力しました, 输出了超过 5 MiB 的一行]
not_json: [it wrote a line that is not JSON, JSON でない行を出力しました, 输出了不是 JSON 的一行]
exit_code: ["exit code {code}\n{said}", "終了コード {code}\n{said}", "退出码 {code}\n{said}"]

# Trials
another_trial:
  - "{path} is from another trial. Name another folder, or delete it."
  - "{path} は別の試験のものです。別のフォルダーを指定するか、削除してください。"
  - "{path} 属于另一次试验。请指定其他文件夹，或删除它。"

# pull
email: ["Your email address in Dify: ", "Dify のメールアドレス：", "Dify 的邮箱地址："]
password: ["Password (not stored): ", "パスワード（保存しません）：", "密码（不会保存）："]
no_sign_in:
  - and a password are needed. With no terminal to ask on, set DIFY_EMAIL and DIFY_PASSWORD.
  - パスワードとともに必要です。端末から入力できない場合は、DIFY_EMAIL と DIFY_PASSWORD を設定してください。
  - 和密码都必须提供。无法在终端输入时，请设置 DIFY_EMAIL 和 DIFY_PASSWORD。
not_an_app:
  - "is not an app's page. Open the app in Dify's studio, and copy the address, which is like https://dify.example.com/app/…/logs."
  - "アプリのページではありません。Dify のスタジオでアプリを開き、アドレス（https://dify.example.com/app/…/logs の形）をコピーしてください。"
  - "不是应用的页面。请在 Dify 工作室中打开应用并复制地址（形如 https://dify.example.com/app/…/logs）。"
no_dify:
  - "Dify's API did not answer at {server} ({cause}). Check the address, and whether it is http or https."
  - "{server} で Dify の API が応答しません（{cause}）。アドレスと、http か https かを確認してください。"
  - "Dify 的 API 在 {server} 没有响应（{cause}）。请检查地址，以及是 http 还是 https。"
not_signed_in:
  - "Dify refused the sign-in ({cause}). Check the email address and password. An account that signs in only by code or single sign-on cannot be used."
  - "Dify にサインインできません（{cause}）。メールアドレスとパスワードを確認してください。確認コードやシングルサインオンだけのアカウントは使えません。"
  - "Dify 拒绝了登录（{cause}）。请检查邮箱和密码。只能用验证码或单点登录的账号无法使用。"
no_logs:
  - "Dify did not give the logs ({cause}). The app must be a chatbot, agent or chatflow, in the workspace that this account last opened, and the account must be an editor."
  - "Dify からログを取得できません（{cause}）。チャットボット、エージェント、チャットフローのいずれかで、このアカウントが最後に開いたワークスペースにあり、編集権限があることを確認してください。"
  - "Dify 没有返回日志（{cause}）。应用须是聊天助手、Agent 或对话流，位于该账号最近打开的工作空间，且账号有编辑权限。"
no_folder: [must name a file in a folder that exists., 既にあるフォルダー内のファイル名を指定してください。, 必须是现有文件夹中的文件名。]
no_chats:
  - The app has no chats in that time. A chatflow's Preview is not in its logs.
  - その期間の会話がありません。チャットフローのプレビューはログに残りません。
  - 该时间段内没有对话。对话流的预览不会记入日志。
pulled:
  - "Wrote {exchanges:exchange/exchanges} in {chats:chat/chats} of {users:user/users} to {path}. The app's namespace is {app}."
  - "{users} 人、{chats} 件の会話、{exchanges} 往復を {path} に書き出しました。アプリの名前空間は {app} です。"
  - "已把 {users} 位用户、{chats} 个对话、{exchanges} 轮问答写入 {path}。应用的命名空间是 {app}。"

# package
author:
  - takes up to 64 of a-z, 0-9, _ and -, without dify or langgenius.
  - a-z、0-9、_、- の 64 文字以内で、dify と langgenius を含めないでください。
  - 最多 64 个 a-z、0-9、_ 或 -，且不能含 dify 或 langgenius。
contact:
  - must be an email address, like you@example.com.
  - you@example.com のようなメールアドレスを指定してください。
  - 必须是 you@example.com 这样的邮箱地址。
repo:
  - must be an address like https://github.com/you/memory-ledger.
  - https://github.com/you/memory-ledger のようなアドレスを指定してください。
  - 必须是 https://github.com/you/memory-ledger 这样的地址。
refused_package:
  - "Dify or the Marketplace would refuse this package: {problems}"
  - "Dify またはマーケットプレイスはこのパッケージを受け付けません：{problems}"
  - "Dify 或插件市场会拒绝这个包：{problems}"
rule.missing: ["{place} is missing or empty", "{place} がないか、空です", "{place} 缺失或为空"]
rule.version: ["{place} must be like 1.2.3", "{place} は 1.2.3 の形にしてください", "{place} 须形如 1.2.3"]
rule.tag: ["{place} is not a known tag", "{place} は使えないタグです", "{place} 不是已知的标签"]
rule.author: ["{place} has another author than the manifest", "{place} の作者がマニフェストと違います", "{place} 的作者与清单不同"]
rule.size: [the files add up to more than 50 MiB, ファイルの合計が 50 MiB を超えています, 文件总计超过 50 MiB]
rule.runtime:
  - "{place}: Dify runs one tool provider, on Python 3.12"
  - "{place}：Dify が動かすのは、Python 3.12 のツールプロバイダー 1 つです"
  - "{place}：Dify 只在 Python 3.12 上运行一个工具提供者"
rule.endpoints:
  - "{place}: endpoints need resource.permission.endpoint"
  - "{place}：エンドポイントには resource.permission.endpoint が必要です"
  - "{place}：端点需要 resource.permission.endpoint"
rule.chinese:
  - "{place} has Chinese characters, which belong in its translations"
  - "{place} に漢字があります。翻訳版に移してください"
  - "{place} 含有汉字，应放在译本中"
rule.sdk:
  - "{place} must pin dify-plugin 0.10.0 or later"
  - "{place} で dify-plugin を 0.10.0 以降に固定してください"
  - "{place} 须把 dify-plugin 固定在 0.10.0 或更高版本"
rule.pinned:
  - "every line of {place} must be pinned to a release"
  - "{place} のすべての行でバージョンを固定してください"
  - "{place} 的每一行都须固定版本"
rule.text:
  - "{place}: each localised text needs en_US, and must be under 1,024 characters"
  - "{place}：各国語の文には en_US が必要で、1,024 文字未満にしてください"
  - "{place}：每段本地化文字都需要 en_US，且须少于 1,024 个字符"
market.repo:
  - "The Marketplace needs the source's address in the manifest and the README, at one of {hosts}. Give --repo (make: REPO=)."
  - "マーケットプレイスでは、マニフェストと README にソースのアドレス（{hosts} のいずれか）が必要です。--repo（make では REPO=）を指定してください。"
  - "插件市场要求清单和 README 中有源码地址（{hosts} 之一）。请指定 --repo（make 用 REPO=）。"
market.contact:
  - "The Marketplace needs an email address in the manifest. Give --contact (make: CONTACT=)."
  - マーケットプレイスでは、マニフェストにメールアドレスが必要です。--contact（make では CONTACT=）を指定してください。
  - 插件市场要求清单中有邮箱地址。请指定 --contact（make 用 CONTACT=）。
market.host:
  - "The code names {host}, which is not in the manifest's network.domains."
  - "コードにある {host} が、マニフェストの network.domains にありません。"
  - "代码中的 {host} 不在清单的 network.domains 中。"
market.money:
  - "Words such as “transaction” send a plugin to the Marketplace's financial review. In the pull request, say what they mean in {names}."
  - "「transaction」などの語があると、マーケットプレイスの金融審査に回されます。{names} での意味をプルリクエストで説明してください。"
  - "含有“transaction”等词的插件会进入插件市场的金融审核。请在拉取请求中说明它们在 {names} 中的含义。"
