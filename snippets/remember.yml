# Generated from authoring/ by `make generate`.
kind: snippet
version: 0.2.0
snippet:
  name: Memory Ledger - Remember
  description: Goes after the Answer node. Pick the LLM's text as Assistant's answer.
  type: node
  icon_info:
    icon: 🧠
    icon_type: emoji
    icon_background: '#E0F2FE'
  input_fields: []
dependencies: []
workflow:
  graph:
    nodes:
    - id: store_turn
      type: custom
      data:
        title: Store the turn
        desc: ''
        selected: false
        type: tool
        provider_id: memory_ledger/memory_ledger/memory_ledger
        provider_name: memory_ledger/memory_ledger/memory_ledger
        provider_type: builtin
        tool_name: remember
        tool_label: Remember
        tool_node_version: '2'
        tool_parameters:
          user_message:
            type: mixed
            value: '{{#sys.query#}}'
        tool_configurations:
          user_id:
            type: mixed
            value: '{{#sys.user_id#}}'
          turn_id:
            type: mixed
            value: '{{#sys.workflow_run_id#}}'
        retry_config:
          retry_enabled: true
          max_retries: 1
          retry_interval: 200
        error_strategy: default-value
        default_value:
        - key: text
          type: string
          value: ''
      position:
        x: 40
        y: 250
      positionAbsolute:
        x: 40
        y: 250
      sourcePosition: right
      targetPosition: left
      width: 242
      height: 194
    edges: []
    viewport:
      x: 20
      y: 40
      zoom: 0.6
