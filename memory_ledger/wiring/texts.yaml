# The report, the titles of added nodes, and the console's page. English, Japanese, Chinese.

title.recall: [Recall, 思い出す, 回忆]
title.manager: [Manager model, 管理モデル, 管理模型]
title.merge: [Update profile, プロフィールを更新, 更新档案]
title.note: [This was shown, 表示した内容, 已显示的内容]
title.answer: [The answer shown, 表示した回答, 实际显示的回答]
title.remember: [Remember, 保存する, 记住]
title.receipt: [Confirm memory changes, メモリの変更を伝える, 告知记忆变更]
constant:
  - Fixed text of an Answer, or nothing, for memory to store.
  - メモリに保存する、回答ノードの固定文（または空文字）です。
  - 供记忆保存的回复节点固定文字（或空文本）。
unreached:
  - "⚠ Memory is off: the Memory Ledger plugin could not be called. If this is your bot, open its Recall node and save the plugin's authorization, as it is."
  - ⚠ Memory Ledger プラグインを呼び出せないため、メモリは働いていません。ボットの管理者は「思い出す」ノードを開き、プラグインの認証をそのまま保存してください。
  - ⚠ 无法调用 Memory Ledger 插件，记忆未生效。如果这是您的机器人，请打开“回忆”节点，直接保存插件的授权。

status.changed: [Your bot's new file is ready., ボットの新しいファイルができました。, 机器人的新文件已生成。]
status.unchanged: [Nothing was changed., 変更はありません。, 没有做任何更改。]
status.sound: [No fault was found in this bot's memory wiring., メモリのつなぎ方に問題は見つかりませんでした。, 未发现记忆连接方面的问题。]
status.faulty:
  - This bot's memory is not wired as it should be. Adding memory to the same file mends what it can.
  - メモリのつなぎ方に問題があります。同じファイルにメモリを追加すると、直せるものは直ります。
  - 记忆的连接方式有问题。对同一文件执行“添加记忆”，能修复的都会修复。
status.by_hand:
  - This app is not a chatflow, so no file was made. These steps give it memory.
  - このアプリはチャットフローではないため、ファイルは作っていません。次の手順でメモリを追加できます。
  - 此应用不是 Chatflow，因此没有生成文件。按以下步骤即可添加记忆。

heading.changes: [What changed, 変更した点, 更改内容]
heading.doubts: [Please check, 確認してほしい点, 请确认]
heading.faults: [What is wrong, 問題点, 存在的问题]
heading.steps: [What to do, 次にすること, 接下来]

changed.recall:
  - Added Recall after the start. It stores the user's message and searches their past. Its time zone is {timezone}.
  - 開始の直後に「思い出す」を追加しました。ユーザーの発言を保存し、過去を検索します。タイムゾーンは {timezone} です。
  - 在开始节点之后添加了“回忆”，用于保存用户消息并检索其过往记录，时区为 {timezone}。
changed.namespace:
  - Named the memory {name}, in Recall's Namespace. A copy of this app shares it, unless you give the copy another name there.
  - 「思い出す」の名前空間を {name} にしました。アプリを複製しても同じメモリを使います。分けたいときは、複製した側の名前を変えてください。
  - 已在“回忆”中把命名空间设为 {name}。此应用的副本会共用这份记忆；如需分开，请在副本中改名。
changed.moved:
  - Connected {nodes} right after the start, so that it runs on every path.
  - どの経路でも動くように、{nodes}を開始の直後につなぎ直しました。
  - 已把{nodes}改接到开始节点之后，使它在每条路径上都运行。
changed.upgraded:
  - Upgraded the wiring of an earlier version. Recall now stores the message at once and follows Regenerate and Edit, and the later nodes take their settings from it.
  - 以前のバージョンのつなぎ方を更新しました。「思い出す」が発言をすぐに保存し、再生成と編集にも対応します。後のノードは「思い出す」の設定に従います。
  - 已升级旧版本的连接方式。“回忆”现在会立即保存消息，并跟随重新生成和编辑；后续节点沿用它的设置。
changed.given:
  - Put memory into the prompt of {nodes}. Your own words there are as they were.
  - "{nodes}のプロンプトにメモリを加えました。元の文面はそのままです。"
  - 已把记忆加入{nodes}的提示词，您原有的文字保持不变。
changed.pasted_id:
  - Cleared User ID on a memory tool of {nodes}. It follows Recall.
  - "{nodes}にあるメモリのツールのユーザーIDを空欄にしました。「思い出す」に従います。"
  - 已清空{nodes}中记忆工具的用户 ID，它会沿用“回忆”的设置。
changed.replaced:
  - Took out {nodes}, and kept the settings for what replaces it.
  - "{nodes}を取り除き、その設定を新しいノードに引き継ぎました。"
  - 已移除{nodes}，其设置由新节点沿用。
changed.remember:
  - Added {remember}, which stores what the user was shown by {nodes}.
  - "{remember}を追加しました。{nodes}がユーザーに表示した内容を保存します。"
  - 添加了{remember}，用于保存{nodes}向用户显示的内容。
changed.pickers:
  - Added {nodes}, so that nothing is stored of a branch that did not run.
  - 実行されなかった分岐の内容を保存しないように、{nodes}を追加しました。
  - 添加了{nodes}，以免保存未运行分支的内容。
changed.constants:
  - Added {names} under ENV, for the text that only some turns show. After you reword an Answer, add memory again.
  - 一部のターンでだけ表示する文のために、環境変数 {names} を追加しました。回答ノードの文面を変えたら、もう一度メモリを追加してください。
  - 为只在部分轮次显示的文字添加了环境变量 {names}。修改回复节点的文字后，请再次添加记忆。
changed.receipt:
  - Added a last Answer, which tells a user what became of a request to forget or pause, or that memory has failed. On other turns it is empty.
  - 最後に回答ノードを追加しました。「忘れて」「記憶を止めて」などの依頼の結果や、メモリの障害をユーザーに伝えます。それ以外のときは何も表示しません。
  - 在末尾添加了回复节点，用于告知用户“忘记”“暂停记忆”等请求的结果或记忆故障，其他时候不显示内容。
changed.manager_beside:
  - Added a manager, which keeps each user's profile and facts. It costs one more call of {model} a turn, beside the answer. You can choose a cheaper model in the node Manager model.
  - プロフィールと事実を管理するモデルを追加しました。回答と並行して、{model} の呼び出しが1ターンに1回増えます。「管理モデル」ノードで安価なモデルに変えられます。
  - 添加了管理模型，用于维护每位用户的档案和事实。每轮会与回答并行多调用一次 {model}。可在“管理模型”节点中换用更便宜的模型。
changed.manager_after:
  - Turned on the manager, which keeps each user's profile and facts. It costs one more call of {model} a turn, after the answer. You can choose a cheaper Manager model on each Remember.
  - プロフィールと事実を管理するモデルを有効にしました。回答の後に、{model} の呼び出しが1ターンに1回増えます。各「保存する」ノードの管理モデルで、安価なモデルに変えられます。
  - 已启用管理模型，用于维护每位用户的档案和事实。每轮会在回答之后多调用一次 {model}。可在各“记住”节点中换用更便宜的管理模型。
changed.manager: ["The manager now uses {model}.", "管理モデルを {model} にしました。", "管理模型已改为 {model}。"]
changed.dependency:
  - Listed Memory Ledger among the plugins that the app needs.
  - アプリに必要なプラグインに Memory Ledger を加えました。
  - 已把 Memory Ledger 列入应用所需的插件。

unsure.indirect:
  - The words of {nodes} reach the user only through code or a tool, which now sees what is drawn from memory too. If such a model only sorts or extracts, delete Recall's variables from its prompt.
  - "{nodes}の文章は、コードやツールを通ってからユーザーに届きます。メモリに基づく内容もそこを通ります。分類や抽出だけを行うモデルなら、プロンプトから「思い出す」の変数を削除してください。"
  - "{nodes}的文字要经过代码或工具才会到达用户，来自记忆的内容也会经过那里。如果该模型只做分类或提取，请从提示词中删除“回忆”的变量。"
unsure.left_alone:
  - Gave no memory to {nodes}, as no Answer seems to show their words. If one of them should know the user, insert Recall's prompt into its SYSTEM box.
  - "{nodes}の文章は回答に表示されないようなので、メモリを渡していません。ユーザーのことを知っている必要があれば、SYSTEM に「思い出す」の prompt を挿入してください。"
  - "{nodes}的文字似乎不会显示在回复中，因此没有给它记忆。如果它需要了解用户，请在其 SYSTEM 中插入“回忆”的 prompt。"
unsure.no_speaker:
  - No Answer shows a model's words, so chats are stored but no model reads them. Insert the output prompt of {nodes} wherever the user's past is needed.
  - モデルの文章を表示する回答ノードがないため、会話は保存されますが、どのモデルも読みません。過去の情報が必要な場所に、{nodes}の出力 prompt を挿入してください。
  - 没有回复节点显示模型的文字，因此对话会被保存，但没有模型读取。请在需要用户过往信息的地方插入{nodes}的输出 prompt。
unsure.no_place:
  - Could not give memory to {nodes}, which has no instruction or runs before Recall. Insert Recall's prompt into a text that it reads.
  - "{nodes}には指示の欄がないか、「思い出す」より先に動くため、メモリを渡せませんでした。このノードが読む文章に「思い出す」の prompt を挿入してください。"
  - "{nodes}没有指令栏，或在“回忆”之前运行，因此无法给它记忆。请在它会读取的文本中插入“回忆”的 prompt。"
unsure.no_manager:
  - The bot has no chat model to use as the manager, so it keeps chats but no profile. Choose a Manager model on {nodes}.
  - 管理モデルに使えるチャットモデルがないため、会話は保存しますが、プロフィールは作りません。{nodes}で管理モデルを選んでください。
  - 机器人中没有可用作管理模型的对话模型，因此只保存对话，不维护档案。请在{nodes}中选择管理模型。
unsure.kept:
  - "{nodes} was left as it is, since it has another job, other nodes read it, or its settings fit only its own path. Mend by hand what is still wrong."
  - "{nodes}は、別の役割があるか、ほかのノードが参照しているか、その経路だけに合う設定があるため、そのままにしました。残った問題は手作業で直してください。"
  - "{nodes}另有用途、被其他节点引用，或其设置只适用于所在的路径，因此保持原样。剩余的问题请手动修正。"
unsure.rounds:
  - There is an Answer inside {nodes}. What is stored for it is the output that carries its words out, without the Answer's fixed text.
  - "{nodes}の中に回答ノードがあります。保存するのは、その内容を外へ渡す出力です。回答ノードの固定文は含みません。"
  - "{nodes}内部有回复节点。保存的是把其内容传到外部的输出，不含该回复节点的固定文字。"
unsure.lost:
  - What {nodes} shows is not stored, as Dify lets no later node read inside an iteration or a loop. To store it, make it the iteration's output, or assign it to a loop variable, and add memory again.
  - イテレーションやループの中は後のノードから読めないため、{nodes}が表示する内容は保存されません。保存するには、イテレーションの出力にするかループ変数に代入して、もう一度メモリを追加してください。
  - Dify 不允许后续节点读取迭代或循环的内部，因此{nodes}显示的内容不会被保存。如需保存，请把它设为迭代的输出或赋给循环变量，然后再次添加记忆。
unsure.unreadable:
  - "{nodes} has a variable that Dify cannot read, as when a node's id holds a hyphen. It is shown as it is written. Make that node again in the editor, and add memory again."
  - "{nodes}に Dify が読めない変数があり（ノード ID にハイフンがある場合など）、そのまま文字として表示されます。そのノードをエディターで作り直し、もう一度メモリを追加してください。"
  - "{nodes}中有 Dify 无法读取的变量（例如节点 ID 含连字符），它会按原样显示。请在编辑器中重建该节点，然后再次添加记忆。"
unsure.invalid:
  - "{nodes} has a variable that was deleted, or that comes from a node which does not lead to it. What is stored may differ from what is shown. Remove the variable or connect that node before it, and add memory again."
  - "{nodes}に、削除された変数か、手前につながっていないノードの変数があります。保存する内容が表示と異なることがあります。変数を消すか、そのノードを手前につないでから、もう一度メモリを追加してください。"
  - "{nodes}中有已删除的变量，或来自非上游节点的变量，保存的内容可能与显示的不同。请删除该变量或把那个节点连到它之前，然后再次添加记忆。"
unsure.deep:
  - With memory, a path has {depth} nodes, and by default Dify publishes none of more than {most}. Shorten the longest path, or raise MAX_TREE_DEPTH on your own server.
  - メモリを追加すると経路のノードが {depth} 個になりますが、Dify は既定では {most} 個を超えると公開できません。最も長い経路を短くするか、自前のサーバーで MAX_TREE_DEPTH を上げてください。
  - 添加记忆后，有一条路径含 {depth} 个节点，而 Dify 默认不允许发布超过 {most} 个的路径。请缩短最长的路径，或在自己的服务器上调高 MAX_TREE_DEPTH。
unsure.stray:
  - Nothing leads to {nodes}, and the nodes after it wait for it. Connect or delete it.
  - "{nodes}へ入る線がなく、後のノードが待ち続けます。つなぐか削除してください。"
  - 没有连线通向{nodes}，其后的节点会一直等待。请连接或删除它。
unsure.unnamed:
  - Namespace is blank on {nodes}, and was left so, as a name would start a new memory. For a copy to keep it, enter this app's id there, which follows /app/ in the editor's address.
  - "{nodes}の名前空間は空欄のままです。名前を付けると別のメモリになるためです。複製したアプリに引き継ぐには、このアプリの ID（エディターの URL の /app/ の後）を入力してください。"
  - "{nodes}的命名空间为空，未作改动，因为命名后会变成另一份记忆。若要让副本沿用，请填入此应用的 ID（编辑器网址中 /app/ 之后的部分）。"
unsure.named:
  - "{nodes} keeps the Namespace that it had, as another name would start a new memory."
  - "{nodes}の名前空間は元のままです。名前を変えると別のメモリになるためです。"
  - "{nodes}的命名空间保持原样，因为改名后会变成另一份记忆。"

fault.unwired:
  - It has neither Recall nor Remember.
  - 「思い出す」も「保存する」もありません。
  - 既没有“回忆”，也没有“记住”。
fault.released:
  - "{nodes} is wired for an earlier version, and does not follow Regenerate and Edit."
  - "{nodes}は以前のバージョンのつなぎ方で、再生成と編集に対応していません。"
  - "{nodes}仍是旧版本的连接方式，无法跟随重新生成和编辑。"
fault.no_memory:
  - The user reads the words of {nodes}, but its prompt lacks all or part of Recall's memory.
  - "{nodes}の文章はユーザーに表示されますが、プロンプトに「思い出す」のメモリの全部または一部がありません。"
  - 用户会看到{nodes}的文字，但其提示词缺少全部或部分“回忆”的记忆。
fault.after_no_recall:
  - "{nodes} needs Recall, and can run when Recall has not."
  - "{nodes}には「思い出す」が必要ですが、それが動かない経路でも実行されます。"
  - "{nodes}依赖“回忆”，但在“回忆”未运行时也可能执行。"
fault.pasted_id:
  - A memory tool of {nodes} has sys.user_id in its User ID, which fails for an id with a backslash. Clear it.
  - "{nodes}にあるメモリのツールのユーザーIDに sys.user_id が入っており、バックスラッシュを含む ID で失敗します。空欄にしてください。"
  - "{nodes}中记忆工具的用户 ID 填了 sys.user_id，遇到含反斜杠的 ID 会失败。请清空。"
fault.no_remember:
  - A path through {nodes} has no Remember, so that answer is not stored.
  - "{nodes}を通る経路に「保存する」がないため、その回答は保存されません。"
  - 经过{nodes}的某条路径上没有“记住”，该回答不会被保存。
fault.twice:
  - "{nodes} can run in the same turn, which has only one answer to store."
  - "{nodes}が同じターンに動くことがあります。保存する回答は1ターンに1つです。"
  - "{nodes}可能在同一轮中都运行，而每轮只应保存一个回答。"
fault.may_not_run:
  - The answer that {nodes} stores is bound to a branch that may not run. Dify then sends the variable's name in place of its text.
  - "{nodes}が保存する回答に、実行されないことがある分岐の変数が入っています。その場合、Dify は文章の代わりに変数名を渡します。"
  - "{nodes}保存的回答绑定了可能不会运行的分支。那时 Dify 传入的是变量名，而不是文字。"
fault.other_answer:
  - On some turns, {nodes} does not store what the user was shown.
  - "{nodes}は、ユーザーに表示した内容を保存しないことがあります。"
  - 在某些轮次中，{nodes}保存的并不是用户看到的内容。
fault.no_receipt:
  - No Answer shows the receipt of {nodes}, so a user cannot confirm or undo a request to forget.
  - "{nodes}の receipt を表示する回答ノードがないため、ユーザーは「忘れて」の確認や取り消しができません。"
  - 没有回复节点显示{nodes}的 receipt，用户无法确认或撤销“忘记”请求。
fault.disagree:
  - "{nodes} and Recall disagree on {fields}. Set it on Recall, and leave it blank on the later nodes."
  - "{nodes}と「思い出す」で、{fields}が食い違っています。「思い出す」で設定し、後のノードは空欄にしてください。"
  - "{nodes}与“回忆”的{fields}不一致。请只在“回忆”中设置，后续节点留空。"

step.import:
  - Open the same app in Dify, choose Import DSL in its menu, and pick the new file. Its API keys, address and WebApp visitors then stay; a new app would have none of them. Keep the old file as a way back.
  - Dify で元のアプリを開き、メニューの「DSL をインポート」で新しいファイルを選びます。同じアプリに取り込めば、API キー、URL、Web アプリの訪問者はそのままです。新しいアプリにすると引き継がれません。元のファイルは、戻すときのために残してください。
  - 在 Dify 中打开原来的应用，在菜单中选择“导入 DSL”，并选中新文件。导入同一个应用，API 密钥、网址和 Web 应用访客都会保留；新建应用则不会。请保留原文件，以便回退。
step.secrets:
  - This export has no values for its secret variables, and importing it blanks them. Enter them again under ENV, or start from an export with secret values.
  - このファイルにはシークレット変数の値がなく、インポートすると空になります。環境変数で入力し直すか、シークレット値付きでエクスポートしてやり直してください。
  - 此文件不含 Secret 变量的值，导入后它们会被清空。请在环境变量中重新填写，或改用包含 Secret 值的导出文件。
step.try:
  - In Preview, tell the bot something, restart the chat, and ask for it. Then publish.
  - プレビューでボットに何かを伝え、会話をリセットしてから尋ねてみてください。答えられたら公開します。
  - 在预览中告诉机器人一件事，重新开始对话后再问它。确认无误后发布。

by_hand.basic:
  - |
    In the app's menu, choose Switch to Workflow Orchestrate. Dify makes a chatflow with the same prompt, model and knowledge. Keep the original.
    Export the new app's DSL, add memory to that file, and import the result into the new app.
    The cost: the new app has a new app id, address and API keys, and none of the old chats or WebApp visitors. Give out the new address and keys. The console's Import chats page can bring the old chats into memory.
  - |
    アプリのメニューで「ワークフロー オーケストレートに切り替える」を選びます。同じプロンプト、モデル、ナレッジのチャットフローができます。元のアプリは残してください。
    新しいアプリの DSL をエクスポートし、そのファイルにメモリを追加して、新しいアプリにインポートします。
    注意点：新しいアプリは、アプリ ID、URL、API キーが変わり、これまでの会話と Web アプリの訪問者は引き継がれません。新しい URL とキーを配り直してください。過去の会話は、コンソールからメモリに取り込めます。
  - |
    在应用菜单中选择“迁移为工作流编排”。Dify 会生成一个提示词、模型和知识库都相同的 Chatflow。请保留原应用。
    导出新应用的 DSL，为该文件添加记忆，再把结果导入新应用。
    代价：新应用的应用 ID、网址和 API 密钥都会改变，原有的对话和 Web 应用访客不会带过去。请重新分发网址和密钥。过去的对话可通过控制台导入记忆。
by_hand.workflow:
  - |
    If the app is a text generator, first choose Switch to Workflow Orchestrate in its menu. That makes a workflow with a new app id, address and API keys. A workflow keeps its own.
    After the start, add Tools → Memory Ledger → Recall. In Query and Message to store, pick the input that holds the user's words. Clear Place in the chat, and type a name in Namespace.
    In the SYSTEM box of the model that writes the result, insert Recall's prompt under your own text.
    Before the Output node, add Remember. Pick the same input as User's message, and the model's text as Assistant's answer. For a profile, choose a Manager model, and add Remember's receipt to the outputs.
    The cost: each caller must send their own user id, and the manager is one more model call a run.
  - |
    テキスト生成アプリの場合は、先にメニューの「ワークフロー オーケストレートに切り替える」を選びます。アプリ ID、URL、API キーは新しくなります。もともとワークフローなら変わりません。
    開始の後に「ツール → Memory Ledger → 思い出す」を追加します。「検索内容」と「保存する発言」に、ユーザーの言葉が入る入力欄を選びます。「会話の中の位置」は空欄にし、「名前空間」に名前を入力します。
    結果を書くモデルの SYSTEM で、元の文章の下に「思い出す」の prompt を挿入します。
    出力ノードの前に「保存する」を追加します。「ユーザーの発言」に同じ入力欄を、「アシスタントの回答」にモデルの text を選びます。プロフィールも作るなら管理モデルを選び、「保存する」の receipt を出力に加えます。
    注意点：呼び出す側は、ユーザーごとの ID を送る必要があります。管理モデルを使うと、1回の実行につきモデルの呼び出しが1回増えます。
  - |
    如果是文本生成应用，请先在菜单中选择“迁移为工作流编排”，应用 ID、网址和 API 密钥会随之改变。本来就是工作流则不变。
    在开始节点之后添加“工具 → Memory Ledger → 回忆”。在“查询”和“要保存的消息”中选择存放用户文字的输入字段，清空“在会话中的位置”，并在“命名空间”中填写名称。
    在生成结果的模型的 SYSTEM 中，于您的文字下方插入“回忆”的 prompt。
    在输出节点之前添加“记住”。“用户消息”选同一个输入字段，“助手回答”选模型的 text。如需档案，请选择管理模型，并把“记住”的 receipt 加入输出。
    代价：调用方必须为每位用户传入各自的 ID；使用管理模型时，每次运行多调用一次模型。
by_hand.agent:
  - |
    In the app's Tools, add Memory Ledger's Recall, Remember and the five tools whose names begin with Agent. Type the same name in each one's Namespace.
    Add to its instructions: "On every turn, first call recall with the user's message. Before you answer, call remember with their message word for word and your answer. If they ask you to forget something, name it in to_forget."
    The cost: the app keeps its id, address and keys, but its model decides when to use memory, with one more call each time. For memory on every turn, put the agent in a chatflow and add memory to that, which is a new app with a new app id.
  - |
    アプリの「ツール」に、Memory Ledger の「思い出す」「保存する」と、「エージェント：」で始まる5つのツールを追加します。それぞれの「名前空間」に同じ名前を入力します。
    指示に「毎ターン、最初にユーザーの発言で recall を呼び出してください。回答する前に、発言の原文と回答を渡して remember を呼び出してください。忘れてほしいと頼まれたら、その内容を to_forget に入れてください。」と書き足します。
    注意点：アプリ ID、URL、キーは変わりませんが、メモリを使うかどうかはモデルが決め、使うたびに呼び出しが1回増えます。毎ターン確実に使うには、エージェントをチャットフローに入れてメモリを追加してください。その場合は、アプリ ID の異なる新しいアプリになります。
  - |
    在应用的“工具”中添加 Memory Ledger 的“回忆”“记住”以及名称以 Agent 开头的五个工具，并在各自的“命名空间”中填写同一个名称。
    在指令中加上：“每一轮先用用户的消息调用 recall。回答之前，把用户的原话和你的回答传给 remember。如果用户要求忘记某事，请把它写入 to_forget。”
    代价：应用 ID、网址和密钥不变，但何时使用记忆由模型决定，每用一次就多一次调用。若要每轮都使用记忆，请把 Agent 放进 Chatflow 再添加记忆，那将是一个应用 ID 不同的新应用。

error.missing:
  - is empty. Choose Export DSL in your app's menu in Dify, and give that file.
  - 空です。Dify でアプリのメニューから「DSL をエクスポート」を選び、そのファイルを指定してください。
  - 为空。请在 Dify 的应用菜单中选择“导出 DSL”，并提供该文件。
error.not_dsl:
  - is not a Dify app's DSL file. Choose Export DSL in your app's menu in Dify, and give that file.
  - Dify アプリの DSL ファイルではありません。アプリのメニューから「DSL をエクスポート」を選び、そのファイルを指定してください。
  - 不是 Dify 应用的 DSL 文件。请在应用菜单中选择“导出 DSL”，并提供该文件。
error.not_yaml:
  - is not a DSL file, as its YAML breaks at line {line}. Export the app again, and give the file unedited.
  - "{line} 行目で YAML として読めないため、DSL ファイルではありません。アプリをエクスポートし直し、編集せずに指定してください。"
  - 第 {line} 行的 YAML 有误，不是 DSL 文件。请重新导出应用，不要编辑文件。
error.not_text:
  - is not a DSL file, which is YAML text in UTF-8. Export the app again, and give the file unedited.
  - DSL ファイル（UTF-8 の YAML）ではありません。アプリをエクスポートし直し、編集せずに指定してください。
  - 不是 DSL 文件（UTF-8 编码的 YAML）。请重新导出应用，不要编辑文件。
error.too_large:
  - is larger than the 10 MiB that Dify imports, so it is no DSL file.
  - Dify がインポートできる 10 MiB を超えているため、DSL ファイルではありません。
  - 超过了 Dify 可导入的 10 MiB，不是 DSL 文件。
error.unfolds:
  - holds far more values, or nests them far deeper, than any export of Dify's.
  - 値の数か入れ子の深さが、Dify のエクスポートとしてはありえない大きさです。
  - 所含的值过多或嵌套过深，远超 Dify 的导出文件。
error.malformed:
  - has a chatflow with no start, or nodes that are not as Dify exports them. Import it into Dify, mend what the checklist shows, and export it again.
  - チャットフローに開始ノードがないか、ノードの形が Dify のエクスポートと異なります。Dify にインポートしてチェックリストの指摘を直し、エクスポートし直してください。
  - Chatflow 没有开始节点，或节点格式与 Dify 的导出不符。请导入 Dify，按检查清单修正后重新导出。
error.no_answer:
  - has no Answer node that its start leads to, so there is nothing to remember. Connect one, and export again.
  - 開始からつながる回答ノードがないため、保存するものがありません。回答ノードをつないで、エクスポートし直してください。
  - 从开始节点无法到达任何回复节点，没有可记住的内容。请连接回复节点后重新导出。
error.cycle:
  - has lines that run in a circle, which Dify cannot run. Delete the line that leads back, and export again.
  - 線が循環しており、Dify では実行できません。前に戻る線を削除して、エクスポートし直してください。
  - 连线形成了环路，Dify 无法运行。请删除往回连的线，然后重新导出。
error.tangled:
  - has too many nodes or crossing branches to follow. Add Recall and Remember by hand.
  - ノードや入り組んだ分岐が多すぎて、たどれません。「思い出す」と「保存する」を手作業で追加してください。
  - 节点或交错的分支太多，无法分析。请手动添加“回忆”和“记住”。
error.no_provider:
  - needs its provider, as the bot has no model to take one from. Write it like langgenius/openai/openai/gpt-4o-mini.
  - ボットにモデルがないため、プロバイダーも必要です。langgenius/openai/openai/gpt-4o-mini のように書いてください。
  - 机器人中没有模型，因此还需写明提供商，例如 langgenius/openai/openai/gpt-4o-mini。
error.identifier:
  - must be the identifier that memory-ledger package prints, like acme/memory_ledger:1.0.0@ and a checksum.
  - memory-ledger package が表示する識別子（acme/memory_ledger:1.0.0@ とチェックサム）を指定してください。
  - 必须是 memory-ledger package 输出的标识符，形如 acme/memory_ledger:1.0.0@ 加校验和。

page.title: [Add memory to a bot, ボットにメモリを追加, 为机器人添加记忆]
page.help:
  - In Dify, choose Export DSL in your chatflow's menu, and give the file here. You get the same bot back, with memory. Nothing of the file is kept.
  - Dify でチャットフローのメニューから「DSL をエクスポート」を選び、そのファイルを指定してください。メモリの付いた同じボットをお返しします。ファイルの内容は保存しません。
  - 在 Dify 的 Chatflow 菜单中选择“导出 DSL”，然后在此提交文件，即可得到带有记忆的同一个机器人。文件内容不会被保存。
page.file: [DSL file, DSL ファイル, DSL 文件]
page.manager:
  - Keep a profile and facts too, with one more model call a turn
  - プロフィールと事実も管理する（モデルの呼び出しが1ターンに1回増えます）
  - 同时维护档案和事实（每轮多调用一次模型）
page.manager_model: [Manager model, 管理モデル, 管理模型]
page.manager_model.help:
  - Blank means the bot's own. Or name a cheaper one from the same provider, such as gpt-4o-mini.
  - 空欄ならボットと同じモデルです。同じプロバイダーの安価なモデル（例：gpt-4o-mini）も指定できます。
  - 留空即使用机器人自己的模型。也可填写同一提供商更便宜的模型，例如 gpt-4o-mini。
page.namespace: [Namespace, 名前空間, 命名空间]
page.namespace.help:
  - Blank makes one from the app's name. Give another bot's to share its memory.
  - 空欄ならアプリ名から作ります。別のボットと同じ名前にすると、メモリを共有します。
  - 留空则根据应用名称生成。填写另一个机器人的命名空间即可共用记忆。
page.timezone: [Your users' time zone, ユーザーのタイムゾーン, 用户所在时区]
page.add: [Add memory, メモリを追加, 添加记忆]
page.check: [Only check the wiring, つなぎ方の確認だけ行う, 仅检查连接]
page.download: ["Download {name}", "{name} をダウンロード", "下载 {name}"]
page.another: [Another bot, 別のボット, 处理另一个机器人]
