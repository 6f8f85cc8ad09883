# Generated from authoring/ by `make generate`.
identity:
  name: core_memory_append
  author: memory_ledger
  label:
    en_US: 'Agent: add to profile'
    ja_JP: エージェント：プロフィールに追加
    zh_Hans: Agent：追加到档案
description:
  human:
    en_US: Adds one lasting thing that the user said about themselves to their profile, which every later chat can read. Use the user's own words.
    ja_JP: ユーザー自身についての長く役立つ情報を、常に参照されるプロフィールに1つ追加します。
    zh_Hans: 把用户关于自己的一条长期信息追加到始终可见的档案中。
  llm: Adds one lasting thing that the user said about themselves to their profile, which every later chat can read. Use the user's own words.
parameters:
- name: field
  type: string
  required: true
  form: llm
  label:
    en_US: Field
    ja_JP: 項目
    zh_Hans: 字段
  human_description:
    en_US: 'The profile field: by default user_name, user_role, preferences or project_context. Example: preferences'
    ja_JP: プロフィールの項目名。既定では user_name、user_role、preferences、project_context です。例：preferences
    zh_Hans: 档案字段名。默认有 user_name、user_role、preferences、project_context。示例：preferences
  llm_description: 'The profile field: by default user_name, user_role, preferences or project_context.'
- name: content
  type: string
  required: true
  form: llm
  label:
    en_US: Content
    ja_JP: 内容
    zh_Hans: 内容
  human_description:
    en_US: 'Only the new item, in the user''s words and language. Example: likes green tea'
    ja_JP: 追加する内容だけを、ユーザーの言葉で書きます。例：緑茶が好き
    zh_Hans: 只写新增内容，使用用户的原话。示例：喜欢绿茶
  llm_description: Only the new item, in the user's words and language.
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
- name: user_message
  type: string
  required: false
  form: form
  label:
    en_US: User's message
    ja_JP: ユーザーの発言
    zh_Hans: 用户消息
  human_description:
    en_US: 'Normally blank, which means as on Recall. A change that this message does not support is refused. Example: User Input → query'
    ja_JP: 通常は空欄にします（「思い出す」と同じになります）。この発言に根拠のない変更は拒否されます。例：ユーザー入力 → query
    zh_Hans: 通常留空，即沿用“回忆”的设置。这条消息中没有依据的修改会被拒绝。示例：用户输入 → query
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile fields
    ja_JP: プロフィールの項目
    zh_Hans: 档案字段
  human_description:
    en_US: 'Normally blank, which means as on Recall. What to keep about each user, as JSON. Needed only where there is no Recall. Example: {"properties": {"name": {"type": "string"}}}'
    ja_JP: '通常は空欄にします（「思い出す」と同じになります）。ユーザーについて常に覚えておく項目の JSON です。「思い出す」がないときだけ必要です。例：{"properties": {"name": {"type": "string"}}}'
    zh_Hans: '通常留空，即沿用“回忆”的设置。要一直记住的用户信息（JSON）。仅在没有“回忆”时需要。示例：{"properties": {"name": {"type": "string"}}}'
output_schema:
  type: object
  properties:
    status:
      type: string
      description: updated, unchanged or rejected.
    reason:
      type: string
      description: What changed, and why anything was refused.
    core_memory:
      type: string
      description: The profile, as JSON text.
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/core_memory_append.py
