# Answers from a spreadsheet and a folder of Markdown, with no chat.
name: Paper Moth Library
greeting: Hello! I'm Paper Moth Library's bot. Ask me about joining, borrowing or our rooms.
contact: Ring the desk on 01632 960101, or write to library@example.com.  # if asked for a person

faq: faq.csv  # a row for each answer, with "|" between the ways to ask for it
docs: docs  # when no row fits, the bot quotes a passage from here and names its source
chat: false  # to anything else, it says that it cannot help
