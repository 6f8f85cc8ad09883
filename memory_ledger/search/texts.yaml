# English, Japanese, Simplified Chinese. base/messages.py says how a text is written.

query_not_embedded:
  - "The embedding model failed ({error}), so only keywords were searched."
  - "埋め込みモデルでエラーが起きたため（{error}）、キーワードだけで検索しました。"
  - "嵌入模型出错（{error}），因此只按关键词进行了搜索。"
texts_not_embedded:
  - "The embedding model failed ({error}); those texts are searched by keywords."
  - "埋め込みモデルでエラーが起きました（{error}）。該当するテキストはキーワードで検索します。"
  - "嵌入模型出错（{error}）；这些文本将按关键词搜索。"
wrong_vectors:
  - it did not return one vector for each text
  - テキストごとのベクトルが返されませんでした
  - 没有为每段文本各返回一个向量
vectors_unreadable:
  - "Stored embeddings are unreadable, so only keywords were searched. {error}"
  - "保存された埋め込みを読めないため、キーワードだけで検索しました。{error}"
  - "无法读取已存储的嵌入向量，因此只按关键词进行了搜索。{error}"
vectors_not_stored:
  - "Embeddings could not be stored, and will be made again later. {error}"
  - "埋め込みを保存できませんでした。あとで作り直します。{error}"
  - "未能保存嵌入向量，稍后会重新生成。{error}"
vectors_missing:
  - >-
    {count} passages have no embedding yet, and are found by keywords. Each `remember` embeds some
    more.
  - "{count} 件の文章にはまだ埋め込みがなく、キーワードで検索されます。`remember`のたびに少しずつ埋め込みます。"
  - "有 {count} 段文本还没有嵌入向量，只能按关键词找到。每次`remember`都会再处理一部分。"
vectors_pending:
  - >-
    {count} older passages have no embedding from this model yet. They are found by keywords, and
    each call embeds some more.
  - "古い文章 {count} 件には、このモデルの埋め込みがまだありません。キーワードで検索され、呼び出しのたびに少しずつ埋め込みます。"
  - "有 {count} 段较早的文本还没有此模型的嵌入向量。它们可按关键词找到，每次调用都会再处理一部分。"
not_reranked:
  - "The rerank model failed ({error}), so the results were not reranked."
  - "リランクモデルでエラーが起きたため（{error}）、結果を並べ替えていません。"
  - "重排序模型出错（{error}），因此结果未重新排序。"
no_second_round:
  - "The second round was skipped, as the language model failed ({error})."
  - "言語モデルでエラーが起きたため（{error}）、2 回目の検索は行いませんでした。"
  - "语言模型出错（{error}），因此跳过了第二轮搜索。"
reply_not_json: [its reply was not JSON, 応答が JSON ではありませんでした, 其回复不是 JSON]
item_without_text:
  - 'has an item with no "text" or "content". Pass a list of texts.'
  - '"text" も "content" もない項目があります。テキストのリストを渡してください。'
  - '有一项既没有 "text" 也没有 "content"。请传入文本列表。'
