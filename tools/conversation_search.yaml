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
    en_US: Searches the exact words of earlier chats with the user, with their dates. Dify shows plugins no chats, so it finds only what the Remember tool has stored.
    ja_JP: ユーザーとの過去の会話を、日付付きの原文で検索します。Dify は会話をプラグインに渡さないため、「保存する」で保存した分だけが対象です。
    zh_Hans: 检索与用户过往对话的原文，并附日期。Dify 不会把对话交给插件，因此只能找到“记住”工具保存过的内容。
  llm: Searches the exact words of earlier chats with the user, with their dates. Dify shows plugins no chats, so it finds only what the Remember tool has stored.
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
    en_US: Blank means the one that Recall used before an Agent node, and this app only in an Agent app.
    ja_JP: 空欄なら、エージェントノードでは直前の「思い出す」と同じ、エージェントアプリではこのアプリ専用です。
    zh_Hans: 留空时，在 Agent 节点中沿用前面“回忆”的设置，在 Agent 应用中则仅限本应用。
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
- name: app_id
  type: string
  required: false
  form: form
  label:
    en_US: App ID
    ja_JP: アプリID
    zh_Hans: 应用 ID
  human_description:
    en_US: Rarely needed. Stands in for a blank namespace.
    ja_JP: 通常は不要です。名前空間が空欄のときに代わりに使います。
    zh_Hans: 通常不需要。命名空间留空时用它代替。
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
      description: 'The matches, best first: id, kind (turn, fact, memory or shared), text, time, score, source_ids, role, outdated.'
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/conversation_search.py
