# Generated from authoring/ by `make generate`.
app:
  name: メモリ税の評価
  description: 手元の会話履歴と質問で、メモリが役に立つかを調べます。
  mode: advanced-chat
  icon: ⚖️
  icon_background: '#E0F2FE'
  use_icon_as_answer_icon: false
kind: app
version: 0.7.0
dependencies: []
workflow:
  environment_variables:
  - id: 40ad3115-e77b-5f1c-8320-030a6dee5de6
    name: arms
    description: none、keyword、raw、raw2、memory、both、index_none、index_thin、index_split から2つ以上。
    selector:
    - env
    - arms
    value: raw, both
    value_type: string
  conversation_variables: []
  features:
    opening_statement: フォームに会話履歴と質問をアップロードまたは貼り付けて、「実行」を選んでください。「見積もりのみ」ではモデルの呼び出し回数だけを表示します。
    suggested_questions:
    - 実行
    - 見積もりのみ
    file_upload:
      enabled: false
    sensitive_word_avoidance:
      enabled: false
    speech_to_text:
      enabled: false
    text_to_speech:
      enabled: false
    suggested_questions_after_answer:
      enabled: false
    retriever_resource:
      enabled: false
  graph:
    nodes:
    - id: start
      type: custom
      data:
        title: 開始
        desc: ''
        selected: false
        type: start
        variables:
        - variable: history_file
          label: 会話履歴（ファイル）
          required: false
          options: []
          type: file
          allowed_file_types:
          - custom
          allowed_file_extensions:
          - .csv
          - .tsv
          - .txt
          - .json
          - .jsonl
          - .xlsx
          - .gz
          allowed_file_upload_methods:
          - local_file
        - variable: history
          label: または履歴を貼り付け
          required: false
          options: []
          type: paragraph
          max_length: 1000000
        - variable: questions_file
          label: 質問（ファイル）
          required: false
          options: []
          type: file
          allowed_file_types:
          - custom
          allowed_file_extensions:
          - .csv
          - .tsv
          - .txt
          - .json
          - .jsonl
          - .xlsx
          - .gz
          allowed_file_upload_methods:
          - local_file
        - variable: questions
          label: または質問を貼り付け
          required: false
          options: []
          type: paragraph
          max_length: 1000000
        - variable: previous_file
          label: 前回の結果（再開する場合）
          required: false
          options: []
          type: file
          allowed_file_types:
          - custom
          allowed_file_extensions:
          - .csv
          - .tsv
          - .txt
          - .json
          - .jsonl
          - .xlsx
          - .gz
          allowed_file_upload_methods:
          - local_file
        - variable: previous
          label: または前回の結果を貼り付け
          required: false
          options: []
          type: paragraph
          max_length: 1000000
      position:
        x: 40
        y: 250
      positionAbsolute:
        x: 40
        y: 250
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 246
    - id: note_start
      type: custom-note
      data:
        type: ''
        title: ''
        desc: ''
        text: '{"root": {"type": "root", "children": [{"type": "paragraph", "children": [{"type": "text", "text": "モデルなしでも動き、その場合は根拠が届いたかで採点します。比べる方式は環境変数 arms で選びます。", "detail": 0, "format": 0, "mode": "normal", "style": "", "version": 1}], "textFormat": 0, "direction": "ltr", "format": "", "indent": 0, "version": 1}], "direction": "ltr", "format": "", "indent": 0, "version": 1}}'
        theme: blue
        author: ''
        showAuthor: false
        width: 280
        height: 150
      position:
        x: 40
        y: 50
      positionAbsolute:
        x: 40
        y: 50
      sourcePosition: right
      targetPosition: left
      width: 280
      height: 150
    - id: plan
      type: custom
      data:
        title: 見積もり
        desc: ''
        selected: false
        type: tool
        provider_id: memory_ledger/memory_ledger/memory_ledger
        provider_name: memory_ledger/memory_ledger/memory_ledger
        provider_type: builtin
        tool_name: run_trial
        tool_label: Run memory trial
        tool_node_version: '2'
        tool_parameters:
          history_file:
            type: variable
            value:
            - start
            - history_file
          history:
            type: mixed
            value: '{{#start.history#}}'
          questions_file:
            type: variable
            value:
            - start
            - questions_file
          questions:
            type: mixed
            value: '{{#start.questions#}}'
          previous_file:
            type: variable
            value:
            - start
            - previous_file
          previous:
            type: mixed
            value: '{{#start.previous#}}'
        tool_configurations:
          arms:
            type: mixed
            value: '{{#env.arms#}}'
          language:
            type: constant
            value: ja
          dry_run:
            type: constant
            value: true
      position:
        x: 360
        y: 250
      positionAbsolute:
        x: 360
        y: 250
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 168
    - id: note_plan
      type: custom-note
      data:
        type: ''
        title: ''
        desc: ''
        text: '{"root": {"type": "root", "children": [{"type": "paragraph", "children": [{"type": "text", "text": "モデルの呼び出し回数を数えます。「試験を実行」でモデルを選んだら、ここでも同じものを選んでください。", "detail": 0, "format": 0, "mode": "normal", "style": "", "version": 1}], "textFormat": 0, "direction": "ltr", "format": "", "indent": 0, "version": 1}], "direction": "ltr", "format": "", "indent": 0, "version": 1}}'
        theme: blue
        author: ''
        showAuthor: false
        width: 280
        height: 150
      position:
        x: 360
        y: 50
      positionAbsolute:
        x: 360
        y: 50
      sourcePosition: right
      targetPosition: left
      width: 280
      height: 150
    - id: show_plan
      type: custom
      data:
        title: 見積もりを表示
        desc: ''
        selected: false
        type: answer
        answer: |+
          {{#plan.summary#}}

        variables: []
      position:
        x: 680
        y: 250
      positionAbsolute:
        x: 680
        y: 250
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: plan_only
      type: custom
      data:
        title: 見積もりのみ？
        desc: ''
        selected: false
        type: if-else
        cases:
        - id: 'true'
          case_id: 'true'
          logical_operator: and
          conditions:
          - id: d487b607-5814-5a0a-b606-2383a5cd3904
            variable_selector:
            - sys
            - query
            comparison_operator: is
            value: 見積もりのみ
            varType: string
      position:
        x: 1000
        y: 250
      positionAbsolute:
        x: 1000
        y: 250
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: trial
      type: custom
      data:
        title: 試験を実行
        desc: ''
        selected: false
        type: tool
        provider_id: memory_ledger/memory_ledger/memory_ledger
        provider_name: memory_ledger/memory_ledger/memory_ledger
        provider_type: builtin
        tool_name: run_trial
        tool_label: Run memory trial
        tool_node_version: '2'
        tool_parameters:
          history_file:
            type: variable
            value:
            - start
            - history_file
          history:
            type: mixed
            value: '{{#start.history#}}'
          questions_file:
            type: variable
            value:
            - start
            - questions_file
          questions:
            type: mixed
            value: '{{#start.questions#}}'
          previous_file:
            type: variable
            value:
            - start
            - previous_file
          previous:
            type: mixed
            value: '{{#start.previous#}}'
        tool_configurations:
          arms:
            type: mixed
            value: '{{#env.arms#}}'
          language:
            type: constant
            value: ja
      position:
        x: 1320
        y: 250
      positionAbsolute:
        x: 1320
        y: 250
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 142
    - id: note_trial
      type: custom-note
      data:
        type: ''
        title: ''
        desc: ''
        text: '{"root": {"type": "root", "children": [{"type": "paragraph", "children": [{"type": "text", "text": "回答・管理・採点の各モデルは任意です。本番のメモリには触れません。", "detail": 0, "format": 0, "mode": "normal", "style": "", "version": 1}], "textFormat": 0, "direction": "ltr", "format": "", "indent": 0, "version": 1}], "direction": "ltr", "format": "", "indent": 0, "version": 1}}'
        theme: blue
        author: ''
        showAuthor: false
        width: 280
        height: 150
      position:
        x: 1320
        y: 50
      positionAbsolute:
        x: 1320
        y: 50
      sourcePosition: right
      targetPosition: left
      width: 280
      height: 150
    - id: finished
      type: custom
      data:
        title: 採点できる？
        desc: ''
        selected: false
        type: if-else
        cases:
        - id: 'true'
          case_id: 'true'
          logical_operator: and
          conditions:
          - id: 25a34f4f-5882-56da-8999-fa551a20ac11
            variable_selector:
            - trial
            - status
            comparison_operator: is
            value: complete
            varType: string
      position:
        x: 1640
        y: 250
      positionAbsolute:
        x: 1640
        y: 250
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: score
      type: custom
      data:
        title: 採点
        desc: ''
        selected: false
        type: tool
        provider_id: memory_ledger/memory_ledger/memory_ledger
        provider_name: memory_ledger/memory_ledger/memory_ledger
        provider_type: builtin
        tool_name: score_tax
        tool_label: Score memory tax
        tool_node_version: '2'
        tool_parameters:
          rows:
            type: mixed
            value: '{{#trial.rows#}}'
        tool_configurations:
          language:
            type: constant
            value: ja
      position:
        x: 1960
        y: 250
      positionAbsolute:
        x: 1960
        y: 250
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 116
    - id: report
      type: custom
      data:
        title: レポート
        desc: ''
        selected: false
        type: answer
        answer: |+
          {{#score.report#}}

          {{#trial.audit#}}

          {{#score.files#}}

          {{#trial.files#}}

        variables: []
      position:
        x: 2280
        y: 250
      positionAbsolute:
        x: 2280
        y: 250
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: unfinished
      type: custom
      data:
        title: ここまでの結果
        desc: ''
        selected: false
        type: answer
        answer: |+
          {{#trial.text#}}

          {{#trial.files#}}

        variables: []
      position:
        x: 1960
        y: 810
      positionAbsolute:
        x: 1960
        y: 810
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    edges:
    - id: start-source-plan-target
      type: custom
      source: start
      sourceHandle: source
      target: plan
      targetHandle: target
      data:
        sourceType: start
        targetType: tool
        isInLoop: false
      zIndex: 0
    - id: plan-source-show_plan-target
      type: custom
      source: plan
      sourceHandle: source
      target: show_plan
      targetHandle: target
      data:
        sourceType: tool
        targetType: answer
        isInLoop: false
      zIndex: 0
    - id: show_plan-source-plan_only-target
      type: custom
      source: show_plan
      sourceHandle: source
      target: plan_only
      targetHandle: target
      data:
        sourceType: answer
        targetType: if-else
        isInLoop: false
      zIndex: 0
    - id: plan_only-false-trial-target
      type: custom
      source: plan_only
      sourceHandle: 'false'
      target: trial
      targetHandle: target
      data:
        sourceType: if-else
        targetType: tool
        isInLoop: false
      zIndex: 0
    - id: trial-source-finished-target
      type: custom
      source: trial
      sourceHandle: source
      target: finished
      targetHandle: target
      data:
        sourceType: tool
        targetType: if-else
        isInLoop: false
      zIndex: 0
    - id: finished-true-score-target
      type: custom
      source: finished
      sourceHandle: 'true'
      target: score
      targetHandle: target
      data:
        sourceType: if-else
        targetType: tool
        isInLoop: false
      zIndex: 0
    - id: score-source-report-target
      type: custom
      source: score
      sourceHandle: source
      target: report
      targetHandle: target
      data:
        sourceType: tool
        targetType: answer
        isInLoop: false
      zIndex: 0
    - id: finished-false-unfinished-target
      type: custom
      source: finished
      sourceHandle: 'false'
      target: unfinished
      targetHandle: target
      data:
        sourceType: if-else
        targetType: answer
        isInLoop: false
      zIndex: 0
    viewport:
      x: 20
      y: 40
      zoom: 0.6
