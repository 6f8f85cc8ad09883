# Generated from authoring/ by `make generate`.
app:
  name: ボットにメモリを追加
  description: チャットフローの DSL ファイルをアップロードすると、メモリの付いた同じボットをダウンロードできます。
  mode: advanced-chat
  icon: 🔌
  icon_background: '#E0F2FE'
  use_icon_as_answer_icon: false
kind: app
version: 0.7.0
dependencies: []
workflow:
  environment_variables: []
  conversation_variables: []
  features:
    opening_statement: チャットフローのメニューから「DSL をエクスポート」を選び、そのファイルをアップロードして「実行」を押してください。
    suggested_questions:
    - 実行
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
        title: ユーザー入力
        desc: ''
        selected: false
        type: start
        variables:
        - variable: dsl_file
          label: ボットの DSL ファイル
          options: []
          type: file
          allowed_file_types:
          - custom
          allowed_file_extensions:
          - .yml
          - .yaml
          allowed_file_upload_methods:
          - local_file
          required: true
        - variable: manager
          label: プロフィールも管理する（呼び出しが1回増えます）
          options: []
          type: checkbox
          required: false
          default: true
      position:
        x: 40
        y: 250
      positionAbsolute:
        x: 40
        y: 250
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 142
    - id: note_start
      type: custom-note
      data:
        title: ''
        desc: ''
        selected: false
        type: ''
        text: '{"root": {"type": "root", "children": [{"type": "paragraph", "children": [{"type": "text", "text": "公開せず、プレビューで使います。アップロードは Dify に残るため、キーを含むファイルにはプラグインのコンソールを使ってください。", "detail": 0, "format": 0, "mode": "normal", "style": "", "version": 1}], "textFormat": 0, "direction": "ltr", "format": "", "indent": 0, "version": 1}], "direction": "ltr", "format": "", "indent": 0, "version": 1}}'
        theme: blue
        author: ''
        showAuthor: false
        width: 242
        height: 150
      position:
        x: 40
        y: 70
      positionAbsolute:
        x: 40
        y: 70
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 150
    - id: add
      type: custom
      data:
        title: ボットにメモリを追加
        desc: ''
        selected: false
        type: tool
        provider_id: memory_ledger/memory_ledger/memory_ledger
        provider_name: memory_ledger/memory_ledger/memory_ledger
        provider_type: builtin
        tool_name: add_memory
        tool_label: Add memory to a bot
        tool_node_version: '2'
        tool_parameters:
          dsl_file:
            type: variable
            value:
            - start
            - dsl_file
        tool_configurations:
          manager:
            type: variable
            value:
            - start
            - manager
          language:
            type: constant
            value: ja
      position:
        x: 360
        y: 250
      positionAbsolute:
        x: 360
        y: 250
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 142
    - id: note_add
      type: custom-note
      data:
        title: ''
        desc: ''
        selected: false
        type: ''
        text: '{"root": {"type": "root", "children": [{"type": "paragraph", "children": [{"type": "text", "text": "管理モデルを安価なものにするときは、このノードを開きます。", "detail": 0, "format": 0, "mode": "normal", "style": "", "version": 1}], "textFormat": 0, "direction": "ltr", "format": "", "indent": 0, "version": 1}], "direction": "ltr", "format": "", "indent": 0, "version": 1}}'
        theme: blue
        author: ''
        showAuthor: false
        width: 242
        height: 150
      position:
        x: 360
        y: 70
      positionAbsolute:
        x: 360
        y: 70
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 150
    - id: result
      type: custom
      data:
        title: レポートと新しいファイル
        desc: ''
        selected: false
        type: answer
        answer: |-
          {{#add.report#}}

          {{#add.files#}}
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
      height: 142
    edges:
    - id: start-source-add-target
      type: custom
      source: start
      sourceHandle: source
      target: add
      targetHandle: target
      data:
        sourceType: start
        targetType: tool
        isInLoop: false
      zIndex: 0
    - id: add-source-result-target
      type: custom
      source: add
      sourceHandle: source
      target: result
      targetHandle: target
      data:
        sourceType: tool
        targetType: answer
        isInLoop: false
      zIndex: 0
    viewport:
      x: 50
      y: 38
      zoom: 0.6
