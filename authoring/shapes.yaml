# The parts of Dify's DSL that are the same in every flow. A null is filled in by the code.

app:
  name:
  description:
  mode:
  icon:
  icon_background: "#E0F2FE"
  use_icon_as_answer_icon: false

features:
  opening_statement:
  suggested_questions:
  file_upload: &off {enabled: false}
  sensitive_word_avoidance: *off
  speech_to_text: *off
  text_to_speech: *off
  suggested_questions_after_answer: *off
  retriever_resource: *off

note: {type: "", text: null, theme: blue, author: "", showAuthor: false, width: 242, height: 150}

# The canvas keeps a note's text as the state of a Lexical editor.
note_text:
  root:
    type: root
    children:
      - type: paragraph
        children: [{type: text, text: null, detail: 0, format: 0, mode: normal, style: "", version: 1}]
        textFormat: 0
        <<: &block {direction: ltr, format: "", indent: 0, version: 1}
    <<: *block

upload:
  type: file
  allowed_file_types: [custom]
  allowed_file_extensions:
  allowed_file_upload_methods: [local_file]

nightly: {type: trigger-schedule, mode: cron, cron_expression: 0 3 * * *, timezone: UTC}

knowledge:
  type: knowledge-retrieval
  query_variable_selector: [sys, query]
  dataset_ids: []
  retrieval_mode: multiple
  multiple_retrieval_config: {top_k: 6, reranking_enable: false}

# Dify's current Agent node. Its instructions and tools are a package beside the graph.
agent:
  type: agent
  version: "2"
  agent_node_kind: dify_agent
  agent_binding: {binding_type: inline_agent, package_ref: agent_1}
  agent_job:

agent_soul:
  # Dify imports none without a model, so this one stands in until the builder chooses.
  model: {plugin_id: langgenius/openai, model_provider: langgenius/openai/openai, model: gpt-4.1}
  prompt:
  tools:

classic_agent:
  type: agent
  agent_strategy_provider_name: langgenius/agent/agent
  agent_strategy_name: function_calling
  agent_strategy_label: FunctionCalling
  plugin_unique_identifier: &strategies langgenius/agent:0.0.47@b14b5a5259094510a272e5b7facd09aa63352511c13fabcde36a4cac57d1da94
  tool_node_version: "2"
  agent_parameters:

classic_agents_dependency:
  current_identifier: null
  type: marketplace
  value: {marketplace_plugin_unique_identifier: *strategies, version: null}
