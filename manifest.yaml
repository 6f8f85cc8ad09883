version: 0.3.0
type: plugin
author: memory_ledger
name: memory_ledger
label:
  en_US: Memory Ledger
  ja_JP: Memory Ledger
  zh_Hans: Memory Ledger
description:
  en_US: Long-term memory for chatbots. Keeps the original words, edits the user's profile safely, and measures whether memory helps. Needs no key or server.
  ja_JP: チャットボットの長期記憶。発言を原文のまま残し、プロフィールを安全に更新し、メモリの効果を測定します。キーもサーバーも不要です。
  zh_Hans: 聊天机器人的长期记忆。保留原话，安全地更新用户档案，并衡量记忆是否有用。无需密钥或服务器。
icon: icon.svg
tags: [productivity, rag, utilities]
created_at: "2026-12-25T00:00:00Z"
privacy: PRIVACY.md
network:
  # Hosted Mem0, once it is chosen. Any other address is one that the builder enters.
  domains: [api.mem0.ai]
resource:
  # For a user at the limit in docs/storage.md, beside a full cache. Only Dify Cloud reads it.
  memory: 1073741824
  permission:
    storage:
      enabled: true
      # The most a manifest may ask for, so that the server's own setting decides.
      size: 1073741824
    # Only to call its own tools: see _ask_own_tool in memory_ledger/plugin/dify.py.
    tool:
      enabled: true
    # The console. Nothing is served until someone adds an endpoint, with a password.
    endpoint:
      enabled: true
    model:
      enabled: true
      llm: true
      text_embedding: true
      rerank: true
plugins:
  tools:
    - provider/memory_ledger.yaml
  endpoints:
    - endpoints/console.yaml
meta:
  version: 0.0.2
  # Earlier releases ship a daemon that counts every overwrite against the quota in full.
  minimum_dify_version: 1.14.0
  arch: [amd64, arm64]
  runner:
    language: python
    version: "3.12"
    entrypoint: main
