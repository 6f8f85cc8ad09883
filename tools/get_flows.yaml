# Generated from authoring/ by `make generate`.
identity:
  name: get_flows
  author: memory_ledger
  label:
    en_US: Get ready-made flows
    ja_JP: フローを入手
    zh_Hans: 获取现成流程
description:
  human:
    en_US: Returns the flows and example files that come with this plugin, ready to import into Dify. To download them, add an Output node and pick this node's files.
    ja_JP: このプラグインに付属するフローとサンプルを、Dify にインポートできるファイルとして返します。ダウンロードするには、出力ノードを追加してこのノードの files を選びます。
    zh_Hans: 以文件形式返回本插件自带的流程和示例，可直接导入 Dify。要下载，请添加输出节点并选择此节点的 files。
  llm: Returns the flows and example files that come with this plugin, ready to import into Dify. To download them, add an Output node and pick this node's files.
parameters:
- name: name
  type: string
  required: false
  form: form
  label:
    en_US: File name
    ja_JP: ファイル名
    zh_Hans: 文件名
  human_description:
    en_US: 'Normally blank. Returns this file alone, in place of all of them. To see any file, add an Output node after this one, and pick files in it. Example: memory-chatbot'
    ja_JP: 通常は空欄にします。すべてではなく、このファイルだけを返します。ファイルを受け取るには、この後ろに出力ノードを追加して files を選びます。例：memory-chatbot.ja
    zh_Hans: 通常留空。只返回这一个文件，而不是全部。要拿到文件，请在后面添加输出节点并选择 files。示例：memory-chatbot.zh
output_schema:
  type: object
  properties:
    names:
      type: array
      items:
        type: string
      description: The files returned.
    content:
      type: string
      description: The text of the one file named, to copy where downloads do not work.
    warnings:
      type: array
      items:
        type: string
      description: What went wrong without stopping the tool.
extra:
  python:
    source: tools/get_flows.py
