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
