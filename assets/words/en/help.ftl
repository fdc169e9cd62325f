## The help pages, whose own text is in assets/help and beside each game

topics_back = < Back
topics_next = Next >
topics_close = Close
topics_contents = Contents
# Each language is named in itself.
english = English
chinese = 中文
