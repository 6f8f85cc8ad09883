# Generated from authoring/ by `make generate`.
identity:
  name: conversation_search
  author: memory_ledger
  label:
    en_US: 'Agent: search past chats'
    ja_JP: エージェント：過去の会話を検索
    zh_Hans: Agent：检索历史对话
description:
  human:
    en_US: Searches the exact words of all earlier chats with the user, with their dates.
    ja_JP: ユーザーとの過去の会話を、日付付きの原文で検索します。
    zh_Hans: 检索与用户过往对话的原文，并附日期。
  llm: Searches the exact words of all earlier chats with the user, with their dates.
parameters:
- name: query
  type: string
  required: true
  form: llm
  label:
    en_US: Query
    ja_JP: 検索語
    zh_Hans: 检索词
  human_description:
    en_US: Key words to look for, in the user's language. May name a time, such as "last week".
    ja_JP: 探したい言葉。「先週」のように時期も書けます。
    zh_Hans: 要查找的关键词，也可以写“上周”这样的时间。
  llm_description: Key words to look for, in the user's language. May name a time, such as "last week".
- name: user_id
  type: string
  required: false
  form: form
  label:
    en_US: User ID
    ja_JP: ユーザーID
    zh_Hans: 用户 ID
  human_description:
    en_US: In a chatflow, bind it to sys.user_id. In an Agent app, leave it blank to use Dify's own end user.
    ja_JP: チャットフローでは sys.user_id を指定します。エージェントアプリでは空欄にすると Dify のエンドユーザーを使います。
    zh_Hans: 在对话流中绑定 sys.user_id。在 Agent 应用中留空，即使用 Dify 的终端用户。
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
- name: app_id
  type: string
  required: false
  form: form
  label:
    en_US: App ID
    ja_JP: アプリID
    zh_Hans: 应用 ID
  human_description:
    en_US: An Agent node does not tell tools its app. Bind this to sys.app_id so that the namespace can stay blank.
    ja_JP: エージェントノードはツールにアプリを伝えません。sys.app_id を指定すると名前空間を空欄にできます。
    zh_Hans: Agent 节点不会把应用告知工具。绑定 sys.app_id 后，命名空间即可留空。
- name: timezone
  type: string
  required: false
  form: form
  label:
    en_US: Time zone
    ja_JP: タイムゾーン
    zh_Hans: 时区
  human_description:
    en_US: The user's time zone, such as Asia/Tokyo or +08:00. Blank means UTC.
    ja_JP: ユーザーのタイムゾーン（例：Asia/Tokyo）。空欄なら UTC です。
    zh_Hans: 用户的时区，例如 Asia/Shanghai。留空为 UTC。
output_schema:
  type: object
  properties:
    context:
      type: string
      description: The matches, dated and quoted exactly, ready for a prompt.
    results:
      type: array
      items:
        type: object
      description: 'The matches, best first: id, kind (turn, fact or memory), text, time, score, source_ids, role, outdated.'
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/conversation_search.py
