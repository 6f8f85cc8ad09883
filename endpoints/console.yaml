settings:
  - name: password
    type: secret-input
    required: true
    label:
      en_US: Console password
      ja_JP: コンソールのパスワード
      zh_Hans: 控制台密码
    placeholder:
      en_US: A long one. It opens every user's memory.
      ja_JP: 全ユーザーのメモリを開けるため、長いものにしてください。
      zh_Hans: 它能打开所有用户的记忆，请设置得长一些。
endpoints:
  - endpoints/home.yaml
  - endpoints/pages.yaml
  - endpoints/forms.yaml
