# Generated from authoring/ by `make generate`.
app:
  name: Memory tax evaluation
  description: Finds out whether memory helps on your own chat history and questions.
  mode: advanced-chat
  icon: ⚖️
  icon_background: '#E0F2FE'
  use_icon_as_answer_icon: false
kind: app
version: 0.6.0
dependencies: []
workflow:
  environment_variables:
  - id: e94390b2-3cf7-5b71-952c-de628b4fe18d
    name: arms
    description: Two or more of none, keyword, raw, raw2, memory, both, index_none, index_thin, index_split.
    selector:
    - env
    - arms
    value: raw, both
    value_type: string
  conversation_variables: []
  features:
    opening_statement: Upload or paste a chat history and questions in the form, then choose Run. Plan only shows how many model calls it would take.
    suggested_questions:
    - Run
    - Plan only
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
        title: Start
        desc: ''
        selected: false
        type: start
        variables:
        - variable: history_file
          label: Chat history (file)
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
          label: or paste the history
          required: false
          options: []
          type: paragraph
          max_length: 1000000
        - variable: questions_file
          label: Questions (file)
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
          label: or paste the questions
          required: false
          options: []
          type: paragraph
          max_length: 1000000
        - variable: previous_file
          label: 'To continue: results.jsonl'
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
          label: or paste those results
          required: false
          options: []
          type: paragraph
          max_length: 1000000
      position:
        x: 40
        y: 220
      positionAbsolute:
        x: 40
        y: 220
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: note_start
      type: custom-note
      data:
        type: ''
        title: ''
        desc: ''
        text: '{"root": {"type": "root", "children": [{"type": "paragraph", "children": [{"type": "text", "text": "Runs with no model, and then grades whether the evidence was delivered. Choose what to compare in arms under ENV.", "detail": 0, "format": 0, "mode": "normal", "style": "", "version": 1}], "textFormat": 0, "direction": "ltr", "format": "", "indent": 0, "version": 1}], "direction": "ltr", "format": "", "indent": 0, "version": 1}}'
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
        title: Plan the trial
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
            type: variable
            value:
            - start
            - history
          questions_file:
            type: variable
            value:
            - start
            - questions_file
          questions:
            type: variable
            value:
            - start
            - questions
          previous_file:
            type: variable
            value:
            - start
            - previous_file
          previous:
            type: variable
            value:
            - start
            - previous
        tool_configurations:
          arms:
            type: mixed
            value: '{{#env.arms#}}'
          language:
            type: constant
            value: en
          dry_run:
            type: constant
            value: true
      position:
        x: 340
        y: 220
      positionAbsolute:
        x: 340
        y: 220
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: note_plan
      type: custom-note
      data:
        type: ''
        title: ''
        desc: ''
        text: '{"root": {"type": "root", "children": [{"type": "paragraph", "children": [{"type": "text", "text": "Counts the model calls. If you choose models in Run the trial, choose the same ones here.", "detail": 0, "format": 0, "mode": "normal", "style": "", "version": 1}], "textFormat": 0, "direction": "ltr", "format": "", "indent": 0, "version": 1}], "direction": "ltr", "format": "", "indent": 0, "version": 1}}'
        theme: blue
        author: ''
        showAuthor: false
        width: 280
        height: 150
      position:
        x: 340
        y: 50
      positionAbsolute:
        x: 340
        y: 50
      sourcePosition: right
      targetPosition: left
      width: 280
      height: 150
    - id: show_plan
      type: custom
      data:
        title: Show the plan
        desc: ''
        selected: false
        type: answer
        answer: |+
          {{#plan.summary#}}

        variables: []
      position:
        x: 640
        y: 220
      positionAbsolute:
        x: 640
        y: 220
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: plan_only
      type: custom
      data:
        title: Plan only?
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
            value: Plan only
            varType: string
      position:
        x: 940
        y: 220
      positionAbsolute:
        x: 940
        y: 220
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: trial
      type: custom
      data:
        title: Run the trial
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
            type: variable
            value:
            - start
            - history
          questions_file:
            type: variable
            value:
            - start
            - questions_file
          questions:
            type: variable
            value:
            - start
            - questions
          previous_file:
            type: variable
            value:
            - start
            - previous_file
          previous:
            type: variable
            value:
            - start
            - previous
        tool_configurations:
          arms:
            type: mixed
            value: '{{#env.arms#}}'
          language:
            type: constant
            value: en
      position:
        x: 40
        y: 620
      positionAbsolute:
        x: 40
        y: 620
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: note_trial
      type: custom-note
      data:
        type: ''
        title: ''
        desc: ''
        text: '{"root": {"type": "root", "children": [{"type": "paragraph", "children": [{"type": "text", "text": "Optionally choose answering, manager and judge models. Nothing here touches live memory.", "detail": 0, "format": 0, "mode": "normal", "style": "", "version": 1}], "textFormat": 0, "direction": "ltr", "format": "", "indent": 0, "version": 1}], "direction": "ltr", "format": "", "indent": 0, "version": 1}}'
        theme: blue
        author: ''
        showAuthor: false
        width: 280
        height: 150
      position:
        x: 40
        y: 450
      positionAbsolute:
        x: 40
        y: 450
      sourcePosition: right
      targetPosition: left
      width: 280
      height: 150
    - id: finished
      type: custom
      data:
        title: Ready to score?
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
        x: 340
        y: 620
      positionAbsolute:
        x: 340
        y: 620
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: score
      type: custom
      data:
        title: Score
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
            value: en
      position:
        x: 640
        y: 620
      positionAbsolute:
        x: 640
        y: 620
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: report
      type: custom
      data:
        title: Report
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
        x: 940
        y: 620
      positionAbsolute:
        x: 940
        y: 620
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 90
    - id: unfinished
      type: custom
      data:
        title: Results so far
        desc: ''
        selected: false
        type: answer
        answer: |+
          {{#trial.text#}}

          {{#trial.files#}}

        variables: []
      position:
        x: 640
        y: 820
      positionAbsolute:
        x: 640
        y: 820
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
      zoom: 0.7
