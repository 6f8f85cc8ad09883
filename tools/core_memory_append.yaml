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
    en_US: 'The profile field: by default user_name, user_role, preferences or project_context.'
    ja_JP: プロフィールの項目名。既定では user_name、user_role、preferences、project_context です。
    zh_Hans: 档案字段名。默认有 user_name、user_role、preferences、project_context。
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
    en_US: Only the new item, in the user's words and language.
    ja_JP: 追加する内容だけを、ユーザーの言葉で書きます。
    zh_Hans: 只写新增内容，使用用户的原话。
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
- name: user_message
  type: string
  required: false
  form: form
  label:
    en_US: User's message
    ja_JP: ユーザーの発言
    zh_Hans: 用户消息
  human_description:
    en_US: Optional. A change that this message does not support is refused. Leave it blank in an Agent app, which has no variables.
    ja_JP: 任意。この発言に根拠のない変更は拒否されます。エージェントアプリでは変数を使えないため、空欄にします。
    zh_Hans: 可选。这条消息中没有依据的修改会被拒绝。Agent 应用没有变量，请留空。
- name: turn_id
  type: string
  required: false
  form: form
  label:
    en_US: Turn ID
    ja_JP: ターンID
    zh_Hans: 轮次 ID
  human_description:
    en_US: Ties a turn to its facts and profile changes, and makes a repeated call harmless. Leave it as it is.
    ja_JP: 発言と、その事実・プロフィール変更を結び付け、二重保存を防ぎます。そのままにしてください。
    zh_Hans: 把一轮对话与其事实、档案变更关联起来，并避免重复保存。保持不变即可。
  default: '{{#sys.workflow_run_id#}}'
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile schema
    ja_JP: プロフィールのスキーマ
    zh_Hans: 档案结构
  human_description:
    en_US: A JSON Schema that replaces the profile's default fields, with x-merge (replace, accumulate or locked) on each. Blank gives the default ones.
    ja_JP: 既定の項目を置き換える JSON Schema。各項目に x-merge（replace、accumulate、locked）を書きます。空欄なら既定の項目です。
    zh_Hans: 用于取代默认字段的 JSON Schema，每个字段可写 x-merge（replace、accumulate、locked）。留空则使用默认字段。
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
