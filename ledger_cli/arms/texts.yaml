# English, Japanese, Simplified Chinese.

# The arms file
arms.place: ["arm {name}", "方式 {name}", "方案 {name}"]
arms.not_yaml: ["is not valid YAML: {cause}", "YAML として読めません：{cause}", "不是有效的 YAML：{cause}"]
arms.not_a_map: [must map each arm's name to its settings., 方式の名前ごとに設定を書いてください。, 必须为每个方案名写出其设置。]
arms.built_in: [has the name of a built-in arm. Rename it., 組み込みの方式と同じ名前です。名前を変えてください。, 与内置方案同名。请改名。]
arms.no_kind:
  - needs `app` (a Service API address) or `command`.
  - "`app`（サービス API のアドレス）か`command`が必要です。"
  - 需要`app`（服务 API 地址）或`command`。
arms.bad_setting:
  - "cannot take this `{name}`: {cause}. It takes {takes}."
  - "この`{name}`は使えません：{cause}。使える設定：{takes}。"
  - "不能使用这个`{name}`：{cause}。可用的设置：{takes}。"
arms.no_key:
  - "needs the app's API key in the environment variable {name}."
  - "環境変数 {name} にアプリの API キーを設定してください。"
  - "请在环境变量 {name} 中设置应用的 API 密钥。"
arms.no_folder: ["names the folder {path}, which does not exist.", "フォルダー {path} がありません。", "文件夹 {path} 不存在。"]

# Why an arm gave no answer
arms.timeout: ["timeout in {command!r}", "{command!r} が時間切れになりました", "{command!r} 超时"]
arms.exited:
  - "{command!r} exited with {code}: {said}"
  - "{command!r} が終了コード {code} で終わりました：{said}"
  - "{command!r} 以退出码 {code} 结束：{said}"
arms.app_failed: ["the app failed: {said}", "アプリが失敗しました：{said}", "应用出错：{said}"]
arms.ended_early: [the app's answer ended early, アプリの回答が途中で終わりました, 应用的回答中途结束]
