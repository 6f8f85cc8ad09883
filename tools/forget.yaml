# Generated from authoring/ by `make generate`.
identity:
  name: forget
  author: memory_ledger
  label:
    en_US: Forget
    ja_JP: 忘れる
    zh_Hans: 遗忘
description:
  human:
    en_US: Erases or hides part or all of a user's memory, or restores what is hidden.
    ja_JP: メモリの一部または全部を消去・非表示にします。非表示のものは復元できます。
    zh_Hans: 清除或隐藏用户的部分或全部记忆，也可恢复已隐藏的内容。
  llm: Erases or hides part or all of a user's memory, or restores what is hidden.
parameters:
- name: user_id
  type: string
  required: false
  form: form
  label:
    en_US: User ID
    ja_JP: ユーザーID
    zh_Hans: 用户 ID
  human_description:
    en_US: 'Leave it as it is in a chatbot. In a workflow of your own, sys.user_id is you, so give the person''s ID as the bot''s Logs page shows it. Example: customer-42'
    ja_JP: チャットボットの中ではそのままにします。管理用のワークフローでは sys.user_id はあなた自身です。ボットの「ログ」に表示される相手の ID を指定します。例：customer-42
    zh_Hans: 在聊天机器人中保持不变。在你自己的工作流中，sys.user_id 是你本人，请填写机器人“日志”页面显示的对方 ID。示例：customer-42
  default: '{{#sys.user_id#}}'
- name: namespace
  type: string
  required: false
  form: form
  label:
    en_US: Namespace
    ja_JP: 名前空間
    zh_Hans: 命名空间
  human_description:
    en_US: 'Fill this in outside the bot itself. The Namespace on the bot''s Recall node. If that is blank, the bot''s app ID, which follows /app/ in its address. Example: support-bot'
    ja_JP: ボット本体の外で使うときは入力します。ボットの「思い出す」に設定した名前空間です。それが空欄なら、ボットのアプリID（アドレスの /app/ の後ろ）を指定します。例：support-bot
    zh_Hans: 在机器人之外使用时请填写。机器人“回忆”节点上的命名空间。如果那里为空，请填写机器人的应用 ID（网址中 /app/ 之后的部分）。示例：support-bot
- name: query
  type: string
  required: false
  form: form
  label:
    en_US: Words
    ja_JP: キーワード
    zh_Hans: 关键词
  human_description:
    en_US: 'Give one of Words, IDs, Conversation ID and Everything. Forgets what holds all of these words. Example: old address'
    ja_JP: 「キーワード」「ID」「会話ID」「すべて」のどれか1つを指定します。これらの言葉をすべて含むものを忘れます。例：前の住所
    zh_Hans: “关键词”“ID”“会话 ID”“全部”四者填一个。遗忘包含全部这些词的内容。示例：旧地址
- name: ids
  type: string
  required: false
  form: form
  label:
    en_US: IDs
    ja_JP: ID
    zh_Hans: ID
  human_description:
    en_US: 'Normally blank. Forgets these items, whose IDs Recall''s results or a dry run gave. Separate them with commas, or give a JSON list. Example: f3a9c1e07b52d84, f80d2b6c41e975a'
    ja_JP: 通常は空欄にします。忘れる項目を指定します。「思い出す」の results や「対象の確認のみ」で得た ID を、カンマ区切りか JSON リストで指定します。例：f3a9c1e07b52d84, f80d2b6c41e975a
    zh_Hans: 通常留空。遗忘这些条目。ID 来自“回忆”的 results 或“仅预览”，用逗号分隔或写成 JSON 列表。示例：f3a9c1e07b52d84, f80d2b6c41e975a
- name: conversation_id
  type: string
  required: false
  form: form
  label:
    en_US: Conversation ID
    ja_JP: 会話ID
    zh_Hans: 会话 ID
  human_description:
    en_US: 'Normally blank. Forgets one chat, with all that was drawn from it. Use it when a chat is deleted in Dify, which tells plugins nothing of that. Example: sys.conversation_id'
    ja_JP: 通常は空欄にします。1つの会話を、そこから得た内容ごと忘れます。Dify は会話の削除をプラグインに知らせないため、削除に合わせて使います。例：sys.conversation_id
    zh_Hans: 通常留空。遗忘一次会话及从中得到的全部内容。Dify 不会把删除会话的事告诉插件，可在删除会话时使用。示例：sys.conversation_id
- name: everything
  type: boolean
  required: false
  form: form
  label:
    en_US: Everything
    ja_JP: すべて
    zh_Hans: 全部
  human_description:
    en_US: 'Normally off (False). All of this user''s memory in this namespace. Example: turn it on when a customer closes their account.'
    ja_JP: 通常はオフ（False）にします。この名前空間にある、このユーザーのメモリすべてです。例：退会したユーザーのメモリを消すときに、オンにします。
    zh_Hans: 通常关闭（False）。该用户在此命名空间中的全部记忆。示例：用户注销账号时开启。
  default: false
- name: mode
  type: select
  required: false
  form: form
  label:
    en_US: Mode
    ja_JP: 方法
    zh_Hans: 方式
  human_description:
    en_US: 'Normally left as it is. Erasing cannot be undone. Hiding can. Example: Hide, while you are not yet sure.'
    ja_JP: 通常は変更しません。消去は元に戻せません。非表示は戻せます。例：まだ迷いがあるなら「非表示」。
    zh_Hans: 通常无需改动。清除无法撤销，隐藏可以恢复。示例：还不确定时选“隐藏”。
  default: erase
  options:
  - value: erase
    label:
      en_US: Erase for good
      ja_JP: 完全に消去
      zh_Hans: 永久清除
  - value: hide
    label:
      en_US: Hide
      ja_JP: 非表示
      zh_Hans: 隐藏
  - value: restore
    label:
      en_US: Restore hidden items
      ja_JP: 非表示を復元
      zh_Hans: 恢复隐藏内容
- name: dry_run
  type: boolean
  required: false
  form: form
  label:
    en_US: Dry run
    ja_JP: 対象の確認のみ
    zh_Hans: 仅预览
  human_description:
    en_US: 'Normally off (False). Lists what would be affected, and changes nothing. Example: turn it on first, to see what Words would erase.'
    ja_JP: 通常はオフ（False）にします。対象を一覧するだけで、何も変更しません。例：「キーワード」で何が消えるか、先にオンにして確かめます。
    zh_Hans: 通常关闭（False）。只列出会受影响的内容，不做任何更改。示例：先开启，看看“关键词”会清除什么。
  default: false
- name: use_mem0
  type: boolean
  required: false
  form: form
  label:
    en_US: Use Mem0
    ja_JP: Mem0 を使う
    zh_Hans: 使用 Mem0
  human_description:
    en_US: 'Normally off (False). Copies that this memory sent to Mem0 are deleted even while this is off. With it on, Mem0 is asked even if no copy is on record here. Example: turn it on if only Mem0 still holds the user, as on a new Dify server.'
    ja_JP: 通常はオフ（False）にします。このメモリから Mem0 に送った複製は、オフでも削除されます。オンにすると、送った記録がなくても Mem0 を確認します。例：Dify を入れ直した後など、Mem0 にだけ残っているユーザーではオンにします。
    zh_Hans: 通常关闭（False）。即使关闭，此记忆发送到 Mem0 的副本也会被删除。开启后，即使这里没有发送记录也会检查 Mem0。示例：重装 Dify 后等只有 Mem0 还存有该用户时开启。
output_schema:
  type: object
  properties:
    forgotten:
      type: number
      description: How many items were affected, or in a dry run would be.
    items:
      type: array
      items:
        type: object
      description: 'Those items: id, kind (turn, fact or profile), text.'
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/forget.py
