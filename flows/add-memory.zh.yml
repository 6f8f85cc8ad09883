# Generated from authoring/ by `make generate`.
app:
  name: 为机器人添加记忆
  description: 上传 Chatflow 的 DSL 文件，即可下载带有记忆的同一个机器人。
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
    opening_statement: 在 Chatflow 的菜单中选择“导出 DSL”，在此上传文件，然后点击“运行”。
    suggested_questions:
    - 运行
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
        title: 用户输入
        desc: ''
        selected: false
        type: start
        variables:
        - variable: dsl_file
          label: 机器人的 DSL 文件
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
          label: 同时维护档案（每轮多一次调用）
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
        text: '{"root": {"type": "root", "children": [{"type": "paragraph", "children": [{"type": "text", "text": "请在预览中使用，不要发布。Dify 会保留上传的文件；如果文件含有密钥，请改用插件的控制台。", "detail": 0, "format": 0, "mode": "normal", "style": "", "version": 1}], "textFormat": 0, "direction": "ltr", "format": "", "indent": 0, "version": 1}], "direction": "ltr", "format": "", "indent": 0, "version": 1}}'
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
        title: 为机器人添加记忆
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
            value: zh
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
        text: '{"root": {"type": "root", "children": [{"type": "paragraph", "children": [{"type": "text", "text": "如需为管理模型选择更便宜的模型，请打开此节点。", "detail": 0, "format": 0, "mode": "normal", "style": "", "version": 1}], "textFormat": 0, "direction": "ltr", "format": "", "indent": 0, "version": 1}], "direction": "ltr", "format": "", "indent": 0, "version": 1}}'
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
        title: 报告和新文件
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
