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
    en_US: Returns the flows and example files that come with this plugin, ready to import into Dify.
    ja_JP: このプラグインに付属するフローとサンプルを、Dify にインポートできるファイルとして返します。
    zh_Hans: 以文件形式返回本插件自带的流程和示例，可直接导入 Dify。
  llm: Returns the flows and example files that come with this plugin, ready to import into Dify.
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
    en_US: One file, such as memory-chatbot. Blank returns them all.
    ja_JP: memory-chatbot のように1つ指定します。空欄ならすべて返します。
    zh_Hans: 指定一个文件，例如 memory-chatbot。留空则全部返回。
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
