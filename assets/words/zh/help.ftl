## The help pages

topics_back = 上一页
topics_next = 下一页
topics_close = 关闭
topics_contents = 目录
english = English
chinese = 中文
