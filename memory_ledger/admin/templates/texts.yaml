# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.
page.title: [What the assistant remembers about you, アシスタントがあなたについて記憶している内容, 助手记住的关于您的内容]
page.user_id: [User ID, ユーザー ID, 用户 ID]
page.made: [Made on, 作成日時, 生成时间]
page.profile: [Your profile, プロフィール, 您的档案]
page.changes: [How your profile has changed, プロフィールの変更履歴, 档案的变更历史]
page.facts: [Facts noted about you, 記録されている事実, 记录的事实]
page.chats: [Your chats, 会話, 您的对话]
page.hidden: ["Hidden from the assistant, but still stored", アシスタントには見えませんが、保存されている内容, 助手看不到、但仍保存着的内容]
page.withheld:
  - "{n:item/items}, left out because this file stays in the chat. For a copy, ask whoever runs the service."
  - "{n} 件あります。このファイルはチャットに残るため、載せていません。コピーが必要な場合は、サービスの運営者にお問い合わせください。"
  - "共 {n} 条。因为此文件会留在对话中，所以没有列出。如需副本，请联系服务方。"
page.shared: [What you added to a shared memory, 共有メモリに追加した内容, 您添加到共享记忆的内容]
page.nothing: [Nothing., ありません。, 无。]
page.role.user: [You, あなた, 您]
page.role.assistant: [Assistant, アシスタント, 助手]
page.role.attachment: [Attached, 添付, 附件]
page.outdated: [no longer current, 現在は無効, 已过时]
page.notes: [The bot's notes on your chats, 会話についてのボットのメモ, 机器人对聊天所做的记录]
page.operator: [by an operator, 運用担当者による, 由运营人员修改]
page.erase_at: [to be erased on, 消去予定, 将清除于]
page.damaged:
  - Part of this memory is damaged and could not be read, so some of it may be missing here.
  - この記憶は一部が破損していて読み取れないため、ここに載っていない内容があるかもしれません。
  - 此记忆有一部分已损坏、无法读取，因此这里可能有所缺失。
page.unreadable: [None could be read., 読み取れたものはありません。, 没有可读取的内容。]
page.yes: ["Yes", はい, 是]
page.no: ["No", いいえ, 否]
page.field.user_name: [Name, 名前, 姓名]
page.field.user_role: [Work, 仕事, 工作]
page.field.preferences: [Likes and dislikes, 好み, 喜好]
page.field.project_context: [Working on, 取り組んでいること, 正在做的事]
page.field.standing_instructions: [Wishes for every answer, 回答についての希望, 对回答的要求]

briefing.title: ["Briefing on {user}, {made}", "{user} さんの引き継ぎメモ {made}", "{user} 的交接摘要 {made}"]
briefing.paused:
  - The customer has paused memory, so their latest chats may be missing.
  - お客様が記憶を一時停止しているため、最近の会話は載っていないことがあります。
  - 客户已暂停记忆，最近的对话可能没有记录。
briefing.who: ["Who they are:", お客様について：, 客户情况：]
briefing.open: ["Open matters and promises:", 未解決の件と約束：, 未结事项和承诺：]
briefing.promised: ["What else the bot did or agreed to:", そのほかボットが対応・合意したこと：, 机器人的其他处理和约定：]
briefing.chats: ["Last chats, and how they ended:", 最近の会話と、その終わりの部分：, 最近的对话及其结尾：]
briefing.none: [(none noted), （記録なし）, （无记录）]
briefing.more: ["(and {n} more)", "（ほか {n} 件）", "（另有 {n} 条）"]
briefing.due: [" (due {day})", "（期日 {day}）", "（期限 {day}）"]
briefing.on: [" (on {day})", "（日付 {day}）", "（日期 {day}）"]
briefing.role.user: [Customer, お客様, 客户]
briefing.role.assistant: [Bot, ボット, 机器人]
briefing.role.attachment: [Attached, 添付, 附件]
