"""The pages for the people who run the bot, over the Python API. Dify and the command line serve them."""
