# Generated from authoring/ by `make generate`.
identity:
  name: archival_memory_search
  author: memory_ledger
  label:
    en_US: 'Agent: search facts'
    ja_JP: エージェント：事実を検索
    zh_Hans: Agent：检索事实
description:
  human:
    en_US: Searches the facts saved about the user. In an Agent app it also shows their profile. If it finds nothing, try conversation_search.
    ja_JP: ユーザーについて保存した事実を検索します。
    zh_Hans: 检索已保存的用户事实。
  llm: Searches the facts saved about the user. In an Agent app it also shows their profile. If it finds nothing, try conversation_search.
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
    en_US: 'Key words to look for, in the user''s language. May name a time. Example: hotel last week'
    ja_JP: 探したい言葉。時期も書けます。例：先週 ホテル
    zh_Hans: 要查找的关键词，也可以写时间。示例：上周 酒店
  llm_description: Key words to look for, in the user's language. May name a time.
- name: user_id
  type: string
  required: false
  form: form
  label:
    en_US: User ID
    ja_JP: ユーザーID
    zh_Hans: 用户 ID
  human_description:
    en_US: 'Normally blank, which means as on Recall. Whose memory this is. An agent reaches only the person it is talking to. Example: the variable sys.user_id'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。誰のメモリかを表します。エージェントが扱えるのは会話相手のメモリだけです。例：変数 sys.user_id
    zh_Hans: 通常留空，即沿用“回忆”的设置。表示这是谁的记忆。Agent 只能访问与其对话的人的记忆。示例：变量 sys.user_id
- name: namespace
  type: string
  required: false
  form: form
  label:
    en_US: Namespace
    ja_JP: 名前空間
    zh_Hans: 命名空间
  human_description:
    en_US: 'Normally blank. A name for this memory. An Agent node follows the Recall before it. In an Agent app, give every tool the same name. Example: support-bot'
    ja_JP: 通常は空欄にします。メモリに付ける名前です。エージェントノードは直前の「思い出す」に従います。エージェントアプリでは、すべてのツールに同じ名前を指定します。例：support-bot
    zh_Hans: 通常留空。这份记忆的名称。Agent 节点沿用前面“回忆”的设置。在 Agent 应用中，请给所有工具填写相同的名称。示例：support-bot
- name: turn_id
  type: string
  required: false
  form: form
  label:
    en_US: Turn ID
    ja_JP: ターンID
    zh_Hans: 轮次 ID
  human_description:
    en_US: 'Leave it as it is. Names one turn, which is a message and its answer, so that it is stored once. It must differ on every turn. Example: in a workflow that may get the same ticket twice, pick the ticket''s number.'
    ja_JP: そのままにしてください。1回のやり取り（ターン）に付ける番号で、二重保存を防ぎます。毎回違う値が必要です。例：同じ問い合わせが再送されるワークフローでは、その受付番号を選びます。
    zh_Hans: 保持不变即可。一轮问答的编号，用于避免重复保存。每一轮都必须不同。示例：同一工单可能重复送达的工作流中，请选择工单编号。
  default: '{{#sys.workflow_run_id#}}'
- name: timezone
  type: string
  required: false
  form: form
  label:
    en_US: Time zone
    ja_JP: タイムゾーン
    zh_Hans: 时区
  human_description:
    en_US: 'Normally blank, which means as on Recall. Your users'' time zone, which decides what "today" and "yesterday" are. Example: Europe/Paris or +08:00'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。ユーザーのタイムゾーンです。「今日」や「昨日」の基準になります。例：Asia/Tokyo
    zh_Hans: 通常留空，即沿用“回忆”的设置。用户所在的时区，决定“今天”“昨天”指哪一天。示例：Asia/Shanghai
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
    source: tools/archival_memory_search.py
