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
    en_US: Adds one lasting thing that the user said about themselves to their profile, which is always in view. Use the user's own words.
    ja_JP: ユーザー自身についての長く役立つ情報を、常に参照されるプロフィールに1つ追加します。
    zh_Hans: 把用户关于自己的一条长期信息追加到始终可见的档案中。
  llm: Adds one lasting thing that the user said about themselves to their profile, which is always in view. Use the user's own words.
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
- name: user_message
  type: string
  required: false
  form: form
  label:
    en_US: User's message
    ja_JP: ユーザーの発言
    zh_Hans: 用户消息
  human_description:
    en_US: Bind it to sys.query. A change that this message does not support is refused.
    ja_JP: sys.query を指定します。この発言に根拠のない変更は拒否されます。
    zh_Hans: 请绑定 sys.query。这条消息中没有依据的修改会被拒绝。
- name: turn_id
  type: string
  required: false
  form: form
  label:
    en_US: Turn ID
    ja_JP: ターンID
    zh_Hans: 轮次 ID
  human_description:
    en_US: Ties a turn to its facts and profile changes, and makes a repeated call harmless. Bind it to sys.workflow_run_id.
    ja_JP: 発言と、その事実・プロフィール変更を結び付け、二重保存を防ぎます。sys.workflow_run_id を指定してください。
    zh_Hans: 把一轮对话与其事实、档案变更关联起来，并避免重复保存。请绑定 sys.workflow_run_id。
- name: schema
  type: string
  required: false
  form: form
  label:
    en_US: Profile schema
    ja_JP: プロフィールのスキーマ
    zh_Hans: 档案结构
  human_description:
    en_US: A JSON Schema for the profile, with x-merge (replace, accumulate or locked) on each field. Blank gives four default fields.
    ja_JP: プロフィールの JSON Schema。各項目に x-merge（replace、accumulate、locked）を書きます。空欄なら既定の4項目です。
    zh_Hans: 档案的 JSON Schema，每个字段可写 x-merge（replace、accumulate、locked）。留空则使用四个默认字段。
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
