"""The one door to memory, for the plugin, the console, trials, the tools and the command line.

memory, user, turn, importing   the use cases, and in `results` what they return
own_memory, links               a memory in its user's hands, and the links that open it
options, profiles, arguments    the defaults, choices and values that they take
files                           users' files, read
workspace                       memory on a storage that Dify or a stand-in lends
trials, hindsight               throwaway copies, which may be looked into
"""
