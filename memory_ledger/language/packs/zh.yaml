# Chinese. en.yaml and ja.yaml explain the keys.

words:
  first_person: 我
  time: 年 月 日 周 天
  "yes": 是
  "no": 否
  right: 正确 正確 对 對 是 通过 真
  wrong: 错误 錯誤 错 錯 否 不正确 不通过 假
  role.user: 用户
  role.assistant: 助手
  column.content: 消息
  column.role: 角色
  column.speaker: 说话人
  column.time: 时间 日期
  column.facts: 事实
  column.chat: 会话
  column.user: 用户
  column.assistant: 助手
  column.id: 编号 序号
  column.question: 设问 问题
  column.group: 类别 分组
  column.expected: 答案
  column.keywords: 关键词
  column.evidence: 证据
  column.asked_at: 提问时间
  column.arm: 方案
  column.model: 模型
  column.verdict: 是否正确
  column.result: 结果

patterns:
  forget: ['(?<![别別要能会我])(?:忘记|忘記|忘掉|忘了)|删除|删掉|删了|刪除|清除|[别別要]记[住录]']
  ending: [不再|改|换|結束|结束|完成|取消|放弃|错了|辞]
  news: [最近|现在|其实|已经|目前]
  undo: [玩笑|骗你|逗你|说错|搞错|弄错|撤销|不是真的|瞎说|乱说|改回]
  more: [也|还]
  pointer: [刚才|这个|那个]
  forgetting: [忘|删|刪]
  asking: [什么|哪|谁]
  asks_when: ['什么时候|哪[年天]|多久']
  about_assistant: ['你(?:之前|上次|刚才)?(?:说|推荐|建议|提到|给|告诉)']
  negation: ['不(?![错錯仅但过少动])|没|沒|讨厌|討厭|戒']
  framing: [用户|用戶|最喜欢|喜欢|喜歡|爱好|偏好|名字]
  clause_break: [但是|可是]
  conjunction: [和]
  placeholder: [未知|无|無|暂无|没有|不详|不清楚|未提供|未提及|未设置|不变]
  no_change: [无|無]
  field.user_name: [名字|姓名]
  field.user_role: [工作|职|部门]
  field.preferences: [喜好|爱好|偏好]
  field.project_context: [项目]
  failure: [超时]
  judge: [评委|裁判]
  written_date: ['\d\d?点\d\d?分']
  written_name: ['[\u4e00-\u9fff](?=女士|老师|经理|医生)']

texts:
  forgot: 记忆：已忘记{what}。
  forgot_everything: 记忆：已忘记关于你的全部内容。
  forgot_nothing: 记忆：没有找到相符的内容，未删除任何东西。
  forget_failed: 记忆：未删除任何东西。请具体说明要忘记什么。
  erased_now: 已永久清除。
  erased_on: 将于 {date} 永久清除。
  quotation: “{words}”
