"""What words in court are doing: which cards they speak of, what they ask, what they admit.

It goes by wording alone, so the same words always count the same. Whether they fit the cards is for
the arbiter to say.
"""
