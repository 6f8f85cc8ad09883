# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

# Parameters and outputs
empty:
  - is empty. Give it a value, or bind it to a variable.
  - 空です。値を入力するか、変数を選んでください。
  - 为空。请填写内容或选择变量。
too_deep:
  - is nested too deeply. Flatten it.
  - 入れ子が深すぎます。階層を浅くしてください。
  - 嵌套过深。请减少层级。
not_a_flag:
  - "must be true or false, not {word!r}."
  - "{word!r} は使えません。true か false にしてください。"
  - "不能是 {word!r}，必须是 true 或 false。"
not_in_range:
  - "must be a whole number from {low} to {high}, not {written!r}."
  - "{written!r} は使えません。{low} から {high} までの整数にしてください。"
  - "不能是 {written!r}，必须是 {low} 到 {high} 之间的整数。"
output_cut:
  - "`{output}` lists only the first {kept} of {total}."
  - "出力 `{output}` には、{total} 件のうち最初の {kept} 件だけが入っています。"
  - "输出 `{output}` 只列出了 {total} 项中的前 {kept} 项。"
both_given:
  - "is given together with {upload}. Clear one of them."
  - "{upload}と両方が指定されています。どちらか一方を空にしてください。"
  - "与{upload}同时提供了。请清空其中一个。"
reach_others:
  - reach other users
  - ほかのユーザーへのアクセス
  - 访问其他用户
open_shared:
  - open a shared memory
  - 共有メモリを開くこと
  - 打开共享记忆
not_a_model:
  - is not a model. Pick one from the list, or leave it empty.
  - モデルではありません。一覧から選ぶか、空欄にしてください。
  - 不是模型。请从列表中选择，或留空。
dify_storage:
  - Dify's plugin storage
  - Dify のプラグイン用ストレージ
  - Dify 的插件存储
not_acknowledged: [the request was not acknowledged, 要求への応答がありませんでした, 请求未得到确认]
too_long_to_send:
  - the message is too long for Dify to carry
  - メッセージが長すぎて Dify に渡せません
  - 消息过长，Dify 无法传递
not_a_file:
  - is not a file. Bind it to one uploaded file.
  - ファイルではありません。アップロードしたファイルを1つ指定してください。
  - 不是文件。请绑定一个上传的文件。
not_downloaded:
  - could not be downloaded from Dify ({cause}). On the Dify server, set INTERNAL_FILES_URL to the API's address as plugins see it (http://api:5001 under Docker Compose). {way}
  - Dify からダウンロードできませんでした（{cause}）。Dify サーバーの INTERNAL_FILES_URL に、プラグインから見た API のアドレス（Docker Compose では http://api:5001）を設定してください。{way}
  - 无法从 Dify 下载（{cause}）。请在 Dify 服务器上把 INTERNAL_FILES_URL 设为插件可访问的 API 地址（Docker Compose 下为 http://api:5001）。{way}
or_paste: [Or paste the text instead., テキストを貼り付けることもできます。, 也可以改为粘贴文本。]
or_the_console:
  - Or upload it in the plugin's console, under “Add memory to a bot”.
  - プラグインのコンソールの「ボットにメモリを追加」からアップロードすることもできます。
  - 也可以在插件控制台的“为机器人添加记忆”中上传。
pick_user:
  - Pick the system variable sys.user_id from the variable list.
  - 変数の一覧からシステム変数 sys.user_id を選んでください。
  - 请从变量列表中选择系统变量 sys.user_id。
no_user:
  - is blank. Pick the system variable sys.user_id from the variable list.
  - 空です。変数の一覧からシステム変数 sys.user_id を選んでください。
  - 为空。请从变量列表中选择系统变量 sys.user_id。
no_user_or_recall:
  - is blank, so it follows Recall, and no Recall node has run before this one. "Run this step" runs none, so use Preview. In a flow with no Recall, pick the system variable sys.user_id.
  - 空欄は`recall`に従いますが、この前にそのノードが実行されていません。「このステップ実行」では実行されないため、プレビューを使ってください。そのノードのないフローでは、システム変数 sys.user_id を選びます。
  - 留空表示跟随`recall`，但此前没有运行过该节点。“运行此步骤”不会运行它，请使用预览。如果流程中没有该节点，请选择系统变量 sys.user_id。
everyones_id:
  - is DEFAULT-USER, which Dify gives to every caller of a webhook, so it gets no memory. Bind it to an id in the request that names the person.
  - DEFAULT-USER は Webhook のすべての呼び出し元に共通の ID のため、メモリは使いません。リクエストの中の、本人を表す ID を指定してください。
  - DEFAULT-USER 是 Dify 给所有 Webhook 调用方的同一个 ID，因此不提供记忆。请绑定请求中能标识本人的 ID。
open_that:
  - open that memory
  - そのメモリを開くこと
  - 打开该记忆
no_namespace:
  - is blank, and no Recall node has opened a memory for this agent. Put Recall before the Agent node. In Preview, a classic Agent node also needs Recall's User ID to be sys.user_id.
  - 空で、このエージェントのためにメモリを開いた`recall`ノードもありません。エージェントノードの前に置いてください。従来のエージェントノードをプレビューで試すには、そのユーザーIDを sys.user_id にします。
  - 为空，且没有`recall`节点为此 Agent 打开记忆。请把它放在 Agent 节点之前。在预览中使用经典 Agent 节点时，其用户 ID 还须为 sys.user_id。
several_people:
  - is not known, because this caller has turns under way for several people and Dify does not say which one this is. Have your server send each person's own id as the API's user.
  - この呼び出し元では複数の人のターンが進行中で、どのターンかを Dify が伝えないため、特定できません。サーバーから API の user に、一人ひとりの ID を送ってください。
  - 无法确定，因为此调用方同时有多人的对话在进行，而 Dify 没有说明这是哪一个。请让您的服务器在 API 的 user 中发送每个人自己的 ID。
not_the_chats_user:
  - is not the person who is chatting. A workflow that a chat uses as a tool reaches only them, since a model may fill in its inputs. Leave it blank, or move this node into the chatflow.
  - 会話している本人ではありません。ツールとして呼ばれるワークフローはモデルが入力を決めることがあるため、本人のメモリだけを扱えます。空欄にするか、このノードをチャットフローに移してください。
  - 不是正在聊天的人。作为工具调用的工作流，其输入可能由模型填写，因此只能访问本人的记忆。请留空，或把此节点移到对话流中。
shared_left_out:
  - The shared memory was not searched, because this agent's model could name any. Search it from a Recall node in a chatflow.
  - このエージェントではモデルが任意の名前を指定できるため、共有メモリは検索していません。チャットフローの`recall`ノードで検索してください。
  - 未检索共享记忆，因为此 Agent 的模型可以指定任意名称。请在对话流的`recall`节点中检索。
read_other_mem0:
  - read another Mem0 user
  - Mem0 のほかのユーザーの読み取り
  - 读取其他 Mem0 用户
pick_conversation:
  - Bind it to the conversation's id.
  - 会話の ID を指定してください。
  - 请绑定会话的 ID。
unsigned:
  - is not signed with the `user_id_secret` of the plugin's authorization, so it opens no memory. Have your server send the id, a full stop, and its HMAC-SHA256 in hex.
  - プラグインの認証設定の`user_id_secret`で署名されていないため、メモリは開きません。サーバーから「ID、ピリオド、その HMAC-SHA256（16進）」の形で送ってください。
  - 没有用插件授权中的`user_id_secret`签名，因此无法打开记忆。请让您的服务器发送“ID、英文句点、其 HMAC-SHA256（十六进制）”。
pick_name:
  - Type a name, or pick an environment variable that exists.
  - 名前を入力するか、存在する環境変数を選んでください。
  - 请输入名称，或选择一个存在的环境变量。
single_step:
  - "\"Run this step\" fills in no variable in this field. Use Preview, or type a value."
  - 「このステップ実行」では、この欄の変数に値が入りません。プレビューを使うか、値を入力してください。
  - “运行此步骤”不会为此字段填入变量。请使用预览，或直接输入值。
unresolved:
  - arrived as the unresolved variable {value!r}. {remedy}
  - 変数 {value!r} が値に置き換わらないまま届きました。{remedy}
  - 收到的是未解析的变量 {value!r}。{remedy}
on_node: ["In {node}: {problem}", "{node}ノード：{problem}", "{node}节点：{problem}"]
manager_unread:
  - The manager model's reply could not be read, so the profile and the facts were not updated. If that happens often, choose a stronger model.
  - 管理モデルの返答を読み取れなかったため、プロフィールと事実は更新していません。たびたび起きる場合は、より高性能なモデルを選んでください。
  - 无法解析管理模型的回复，档案和事实没有更新。如果经常出现，请选择更强的模型。
see_warnings: [Nothing was changed. The warnings say why., 何も変更していません。理由は警告をご覧ください。, 没有做任何修改。原因见警告。]
not_a_profile:
  - must be a JSON object. Bind it to a `core_memory` output.
  - JSON オブジェクトではありません。出力 core_memory を指定してください。
  - 必须是 JSON 对象。请绑定输出 core_memory。
recall_opened_none:
  - is blank, and Recall opened no memory for this turn. Its warnings say why.
  - 空で、このターンでは`recall`がメモリを開いていません。理由はその警告をご覧ください。
  - 为空，且本轮`recall`没有打开任何记忆。原因见其警告。

# Settings that are valid but seldom meant
not_recalls:
  - "{field} differs from Recall's, so this bot does not recall what this node saves. Clear it, and it follows Recall."
  - "{field}が`recall`と違うため、このノードで保存した内容をこのボットは思い出せません。空欄にすると`recall`の設定に従います。"
  - "{field}与`recall`不同，因此这个机器人回忆不到此节点保存的内容。请将其清空，它就会跟随`recall`。"
never_the_same:
  - "{field} holds the value of {variable}, which keeps changing, so a new chat remembers nothing. `user_id` takes sys.user_id, and `namespace` a fixed name or nothing."
  - "{field}に {variable} の値が入っています。毎回変わるため、新しい会話では何も思い出せません。`user_id`には sys.user_id を選び、`namespace`は決まった名前か空欄にしてください。"
  - "{field}是 {variable} 的值，它不断变化，因此新会话什么也记不起来。`user_id`请选 sys.user_id，`namespace`请填固定名称或留空。"
one_for_all:
  - "`user_id` holds the value of sys.app_id, so all users would share one memory. Pick sys.user_id."
  - "`user_id`に sys.app_id の値が入っているため、全員が同じメモリを共有してしまいます。sys.user_id を選んでください。"
  - "`user_id`是 sys.app_id 的值，所有用户会共用一份记忆。请选择 sys.user_id。"
no_remember:
  - "No answer has been saved in this memory so far. Unless you stopped those turns, check that every path has a `remember` node after its Answer node, and how it is set."
  - "このメモリには、まだ回答が1件も保存されていません。途中で停止したのでなければ、すべての経路で回答ノードの後に`remember`ノードがあるかと、その設定を確認してください。"
  - "这份记忆中至今没有保存过任何回答。如果不是您中途停止的，请检查每条路径的回复节点之后是否都有`remember`节点，以及它的设置。"
no_answer:
  - "`assistant_message` is empty, so no answer was saved. Pick the text of the node that answers."
  - "`assistant_message`が空のため、回答は保存していません。回答するノードの text を選んでください。"
  - "`assistant_message`为空，因此没有保存回答。请选择负责回答的节点的 text。"
same_answer:
  - "`assistant_message` is the same as the user's message. If it is bound to sys.query, pick the text of the node that answers."
  - "`assistant_message`がユーザーの発言と同じです。sys.query を選んでいる場合は、回答するノードの text に変えてください。"
  - "`assistant_message`与用户的消息相同。如果绑定的是 sys.query，请改选负责回答的节点的 text。"
no_proposal:
  - "`proposal` is empty, so nothing was learnt from this message. Pick the manager model's text, or if it is picked, let that model write more tokens."
  - "`proposal`が空のため、この発言からは何も覚えていません。管理モデルの text を選んでください。選んである場合は、そのモデルの最大トークン数を増やしてください。"
  - "`proposal`为空，因此没有从这条消息中记住任何内容。请选择管理模型的 text；如果已经选了，请调大该模型的最大 token 数。"
not_kept:
  - "`persist` is off, so Recall does not get these changes to the profile. Turn it on."
  - "`persist`がオフのため、プロフィールの変更は`recall`に届きません。オンにしてください。"
  - "`persist`已关闭，因此`recall`得不到这些档案修改。请开启它。"
idle:
  - "{field} does nothing without {needed}. Set that too, or clear this."
  - "{field}は{needed}がないと働きません。そちらも設定するか、この欄を空にしてください。"
  - "没有{needed}时，{field}不起作用。请同时设置它，或清空此项。"
