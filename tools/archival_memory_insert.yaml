# Generated from authoring/ by `make generate`.
identity:
  name: archival_memory_insert
  author: memory_ledger
  label:
    en_US: 'Agent: save a fact'
    ja_JP: エージェント：事実を保存
    zh_Hans: Agent：保存事实
description:
  human:
    en_US: Saves a detail that may matter later but need not always be in view, such as a date, a decision or a number.
    ja_JP: 日付、決定、数値など、常に見る必要はないが後で役立つ情報を保存します。
    zh_Hans: 保存日后可能有用、但无需一直可见的细节，例如日期、决定或数字。
  llm: Saves a detail that may matter later but need not always be in view, such as a date, a decision or a number.
parameters:
- name: content
  type: string
  required: true
  form: llm
  label:
    en_US: Fact
    ja_JP: 事実
    zh_Hans: 事实
  human_description:
    en_US: 'One sentence that stands on its own, in the user''s language. Example: Mina is on the Pro plan.'
    ja_JP: それだけで意味が通る1文です。例：山本さんは Pro プランを契約している。
    zh_Hans: 一句可独立理解的话。示例：小王订购了 Pro 套餐。
  llm_description: One sentence that stands on its own, in the user's language.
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
output_schema:
  type: object
  properties:
    saved:
      type: number
      description: How many items were new.
    ids:
      type: array
      items:
        type: string
      description: The ids of the items given, new or already stored.
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/archival_memory_insert.py
