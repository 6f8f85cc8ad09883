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
    en_US: One sentence that stands on its own, in the user's language.
    ja_JP: それだけで意味が通る1文です。
    zh_Hans: 一句可独立理解的话。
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
