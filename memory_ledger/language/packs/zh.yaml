# Chinese. Its words and patterns match in either script. en.yaml and ja.yaml explain the keys.

letters: '\u4e00-\u9fff'
charset: gb2312
cues: full

words:
  grammar: >-
    什么 怎么 哪里 哪个 哪些 为什么 多少 我们 你们 他们 这个 那个 一下 一个 关于
    的 了 是 我 你 您 他 她 它 吗 呢 吧 啊 呀 在 也 很 把 这 哪 谁 请(?!求) 们
  first_person: 我
  time: 年 月 日 周 天
  "yes": 是
  "no": 否
  right: 正确 对 是 通过 真
  wrong: 错误 错 否 不正确 不通过 假
  role.user: 用户 客户 顾客
  role.assistant: 助手 助理 机器人 客服
  column.content: 消息 内容 訊息 消息内容
  column.role: 角色
  column.speaker: 说话人 发送者
  column.time: 时间 日期
  column.facts: 事实
  column.chat: 会话 对话 会话id
  column.user: 用户 使用者
  column.assistant: 助手 助理 客服 回复 回覆
  column.id: 编号 序号
  column.question: 设问 问题 提问
  column.group: 类别 分组
  column.expected: 答案
  column.keywords: 关键词
  column.evidence: 证据
  column.asked_at: 提问时间
  column.arm: 方案
  column.model: 模型
  column.verdict: 是否正确
  column.result: 结果
  go_ahead: 是 是的 好 好的 运行 执行 开始 继续 确认 确定
  column.owner: 用户id 用户名 客户id 使用者id
  column.response: 回答
  role.system: 系统
  total: 合计 总计 平均 总体
  numerals: 〇,零:0 一:1 二,两:2 三:3 四:4 五:5 六:6 七:7 八:8 九:9
  scales: 十:10 百:100 千:1000 万:10000 亿:100000000
  vague_counts: 几:3

patterns:
  before_noon: [上午|凌晨|清晨|早上]
  after_noon: [下午|中午|傍晚|晚上]
  forget:
    - (?<![别要能会我他她没])(?<!差点|总是|经常|老是|容易|已经|我都|我也|我又|我给|不是|不许|小心)(?:忘记|忘掉|忘了)|(?<!不)要忘掉|把.{1,30}忘[了掉]吧
    - (?<![别没])(?<!不要|不能|不用|小心)(?:删除|删掉|删了|删去|清除|清空|抹掉|抹去|移除)
    - (?:别|不要|不用|不必|不许)再?(?:记[住录着得]|保存|保留)
  ending: [不再|改|换|结束|完成|取消|放弃|错了|辞]
  news: [最近|现在|其实|已经|目前]
  undo: [玩笑|骗你|逗你|说错|搞错|弄错|撤销|不是真的|瞎说|乱说|改回]
  more: [也|还]
  pointer: [刚才|刚刚|这个|那个|这件事|那件事]
  forgetting: [忘|删]
  asking: [什么|哪|谁]
  asks_when: ['什么时候|哪[年天]|多久']
  about_assistant: ['你(?:之前|上次|刚才)?(?:说|推荐|建议|提到|给|告诉)']
  recommends: ['推荐|建议|试试|不妨']
  about_user:
    - (?:记得|记住|知道|了解|认识)了?(?:关于)?我(?:的?(?:什么|哪些|多少|信息|事|情况)|是谁|[吗么]|\W*$)
    - 对我.{0,4}(?:了解|印象)|关于我(?:[,你]|的(?:事|信息|一切|记忆))|我是谁|介绍一下我(?!的)|^你都?记得些?什么
  last_chat:
    - (?:接着|继续)(?:上次|上回|之前|刚才|昨天|聊|说|讲)|(?:上次|上回|上一次)(?:我们|咱们)?(?:的(?:话题|对话)|聊|说|谈|讲|讨论)
    - (?:聊|说|谈|讲|进行)到哪|^\W*(?:请|我们|咱们)?继续吧?\W*$
  other_person:
    - (?<![其吉])他|她|老公|老婆|(?<!大)丈夫|妻子|太太|爸|妈|父亲|母亲|儿子|女儿|孩子|哥哥|我哥|姐|爷爷|奶奶|外[公婆]|叔叔|阿姨|舅舅
    - 同事|同学|朋友|[男女室]友|老板|领导(?!力)|邻居|闺蜜
  negation: ['不(?![错錯仅但过少动])|没|讨厌|戒']
  framing: [用户|最喜欢|喜欢|爱好|偏好|名字]
  emphasis: [不得了|不行|离不开|停不下]
  copula: [是|叫]
  clause_break: [但是|可是]
  conjunction: [和]
  placeholder: [未知|无|暂无|没有|不详|不清楚|未提供|未提及|未设置|不变]
  no_change: [无]
  field.user_name: [名字|姓名]
  field.user_role: [工作|职|部门]
  field.preferences: [喜好|爱好|偏好]
  field.project_context: [项目]
  failure: [超时]
  judge: [评委|裁判]
  written_date: ['\d\d?点\d\d?分']
  written_name: ['[\u4e00-\u9fff](?=女士|老师|经理|医生)']
  inquiry: ['告诉|[说聊提讲谈](?:过|了|到|起)|记得|发生|事情']
  moved_on: ['辞|离职|离开|跳槽|退休|搬|卖|换|改|不再|不在|取消|退订|分手|离婚|毕业|去世']
  follow_up: ['^(?:那|还有|然后)|[它他她]|[那这](?:个|些|里|家|本)|第[0-9一二三四五]|前者|后者|另一|呢\W*$']
  favourite: ['最喜欢|最爱']

calendar:
  weekdays: ['(?:周|星期|礼拜)一', '(?:周|星期|礼拜)二', '(?:周|星期|礼拜)三', '(?:周|星期|礼拜)四', '(?:周|星期|礼拜)五',
    '(?:周|星期|礼拜)六', '(?:周|星期|礼拜)[日天]']
  units: ['[天日]', '个?(?:周|星期|礼拜)', 个?月, 年]
  figure: ['[一二三四五六七八九十]{1,3}']
  date: ['(?:{year}年 ?)?{month_number}月份? ?(?:{day}[日号]?(?:[到至~-]{last_day})?[日号])?', '{year}年']
  date-1: ['去年的?{month_number}月份?(?:{day}[日号])?']
  date+0: ['今年的?{month_number}月份?(?:{day}[日号])?']
  weekday: ['(?<![每一二两三几上下]){weekday}(?![次下])']
  weekday-2: ['上上个?{weekday}']
  weekday-1: ['上个?{weekday}(?![次下起共直])']
  weekday+0: ['(?:这个?|本){weekday}(?![次下起共直])']
  weekday+1: ['下个?{weekday}(?![次下起共直])']
  ago: ['{count} ?(?!月){unit}[以之]?前']
  within: ['(?:过去|最近|近|这|前)的?{count} ?{unit}']
  day-3: [大前天]
  day-2: ['(?<![以目之从当])前天(?![天气])']
  day-1: [昨天|昨晚]
  day+0: ['(?<!如)今天|今早']
  day+1: [明天]
  day+2: ['(?<![以然之最])后天']
  weekend-1: [上个?周末]
  weekend+0: [这个?周末]
  week-2: ['上上个?(?:周|星期|礼拜)']
  week-1: ['上个?(?:周|星期|礼拜)']
  week+0: ['这个?(?:周|星期|礼拜)|本周']
  week+1: ['下个?(?:周|星期|礼拜)']
  month-6: [半年前]
  month-2: [上上个?月]
  month-1: [上个?月]
  month+0: [这个月|本月]
  month+1: [下个?月]
  year-2: [前年]
  year-1: [去年]
  year+0: [今年]
  year+1: [明年]
  between: ['从?{when}[到至~-]{when}', '{when}[和与]{when}之间']
  since: ['{when}(?:以来|开始|起|至今|到现在)', '自从?{when}']
  after: ['{when}[以之]?后']
  before: ['{when}[以之]?前']
  until: ['(?:截[至止]到?|直到){when}', '到{when}为止']

texts:
  forgot: 记忆：已忘记{what}。
  forgot_everything: 记忆：已忘记关于你的全部内容。
  forgot_nothing: 记忆：没有找到相符的内容，未删除任何东西。
  forget_failed: 记忆：未删除任何东西。请具体说明要忘记什么。
  erased_now: 已永久清除。
  erased_on: 将于 {date} 之后永久清除。
  quotation: “{words}”
  ask_what_i_said: 我说的这句话，空白处是什么？“{sentence}”
  ask_what_you_said: 你说的这句话，空白处是什么？“{sentence}”
