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
- name: query
  type: string
  required: false
  form: form
  label:
    en_US: Words
    ja_JP: キーワード
    zh_Hans: 关键词
  human_description:
    en_US: Forgets what holds all of these words.
    ja_JP: これらの言葉をすべて含むものを忘れます。
    zh_Hans: 遗忘包含全部这些词的内容。
- name: ids
  type: string
  required: false
  form: form
  label:
    en_US: IDs
    ja_JP: ID
    zh_Hans: ID
  human_description:
    en_US: IDs from recall or a dry run, separated by commas or as a JSON list.
    ja_JP: 検索結果や試行で得た ID を、カンマ区切りか JSON リストで指定します。
    zh_Hans: 来自回忆结果或试运行的 ID，用逗号分隔或写成 JSON 列表。
- name: conversation_id
  type: string
  required: false
  form: form
  label:
    en_US: Conversation ID
    ja_JP: 会話ID
    zh_Hans: 会话 ID
  human_description:
    en_US: Forgets one chat, with all that was drawn from it. Use it when a chat is deleted in Dify, which tells plugins nothing of that.
    ja_JP: 1つの会話を、そこから得た内容ごと忘れます。Dify は会話の削除をプラグインに知らせないため、削除に合わせて使います。
    zh_Hans: 遗忘一次会话及从中得到的全部内容。Dify 不会把删除会话的事告诉插件，可在删除会话时使用。
- name: everything
  type: boolean
  required: false
  form: form
  label:
    en_US: Everything
    ja_JP: すべて
    zh_Hans: 全部
  human_description:
    en_US: All of this user's memory in this namespace.
    ja_JP: この名前空間にある、このユーザーのメモリすべてです。
    zh_Hans: 该用户在此命名空间中的全部记忆。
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
    en_US: Erasing cannot be undone. Hiding can.
    ja_JP: 消去は元に戻せません。非表示は戻せます。
    zh_Hans: 清除无法撤销，隐藏可以恢复。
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
    ja_JP: 試行のみ
    zh_Hans: 试运行
  human_description:
    en_US: Lists what would be affected, and changes nothing.
    ja_JP: 対象を一覧するだけで、何も変更しません。
    zh_Hans: 只列出会受影响的内容，不做任何更改。
  default: false
- name: user_id
  type: string
  required: false
  form: form
  label:
    en_US: User ID
    ja_JP: ユーザーID
    zh_Hans: 用户 ID
  human_description:
    en_US: Whose memory this is. Leave it as it is for the person who is chatting.
    ja_JP: 誰のメモリかを表します。会話している本人なら、そのままにします。
    zh_Hans: 表示这是谁的记忆。如果就是正在聊天的人，保持不变即可。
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
    en_US: Apps that name the same namespace share memory. Blank means this app only.
    ja_JP: 同じ名前空間のアプリはメモリを共有します。空欄ならこのアプリ専用です。
    zh_Hans: 命名空间相同的应用共享记忆。留空则仅限本应用。
- name: use_mem0
  type: boolean
  required: false
  form: form
  label:
    en_US: Use Mem0
    ja_JP: Mem0 を使う
    zh_Hans: 使用 Mem0
  human_description:
    en_US: Also use the Mem0 set in the plugin's authorization. Nothing is sent there while this is off.
    ja_JP: 認証画面で設定した Mem0 も使います。オフの間は何も送信されません。
    zh_Hans: 同时使用授权表单中设置的 Mem0。关闭时不会发送任何内容。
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
