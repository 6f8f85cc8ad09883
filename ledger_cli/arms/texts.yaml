# English, Japanese, Simplified Chinese. Why an outside arm gave no answer.

arms.timeout: ["timeout in {command!r}", "{command!r} が時間切れになりました", "{command!r} 超时"]
arms.exited:
  - "{command!r} exited with {code}: {said}"
  - "{command!r} が終了コード {code} で終わりました：{said}"
  - "{command!r} 以退出码 {code} 结束：{said}"
arms.app_failed: ["the app failed: {said}", "アプリが失敗しました：{said}", "应用出错：{said}"]
arms.ended_early: [the app's answer ended early, アプリの回答が途中で終わりました, 应用的回答中途结束]
