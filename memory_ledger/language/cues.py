"""Wording by which a user asks for something to be removed, undone or forgotten."""

import re

from memory_ledger.language.terms import fold

_FORGET = re.compile(
    r"(?<!n't )(?<!not )(?<!never )(?<!dont )(?<!\bi )(?<!always )(?<!often )\bforget\b"
    r"|\b(erase|delete|wipe|remove|scrub)\b|(n't|not|stop|never) (remember|stor|sav|keep)"
    r"|忘れて(?!い|た|しま|な|ま)|忘れろ|消して|消去|削除|覚えないで|記憶しないで|覚えておかないで"
    r"|(?<![别別要能会我])(忘记|忘記|忘掉|忘了)|删除|删掉|删了|刪除|清除|[别別要]记[住录]|잊어"
)
_ENDING = re.compile(
    r"\b(any ?more|no longer|instead|rather|switch\w*|chang(e|ed)|replac\w*|wrong|g[ai]ven? (\w+ )?up"
    r"|drop(ped)?|cancel\w*|finish(ed)?|completed?|done|over|ended|left|used to|clear|(tired|sick) of"
    r"|moved|sold|retired|resigned)\b"
    r"|もう|やめ|辞め|止め|飽き|代わり|変え|変わ|変更|訂正|間違|終わ|終了|完了|中止|卒業"
    r"|不再|改|换|結束|结束|完成|取消|放弃|错了|辞"
)
_NEWS = re.compile(r"\b(actually|update|correction|now|these days)\b|今は|実は|最近|现在|其实|已经")
_ASKING = re.compile(r"^\W*(what|which|who|where|when|why)\b|何|なに|どこ|いつ|誰|什么|哪|谁")
_UNDO = re.compile(
    r"\b(jok\w*|kidding|jk|undo|revert|mistake\w*|wrong|lie|lied|lying|typo|untrue|sarcas\w*"
    r"|never ?mind|scratch that|ignore (that|what)|disregard)\b|tak\w* (that|it) back|made (that|it) up"
    r"|(n't|not) (true|serious|mean|right|correct|real)|(change|put) it back"
    r"|冗談|ジョーク|嘘|うそ|ウソ|間違|取り消|取消|撤回|戻して|なかったこと|今のなし"
    r"|玩笑|骗你|逗你|说错|搞错|弄错|撤销|不是真的|瞎说|乱说|改回|농담"
)
_FORGETTING = re.compile(r"forg[eo]t|delet|eras|忘|削除|删|刪")
_MORE = re.compile(r"\b(also|too|as well|another)\b|も(?![うっ])|也|还")
_POINTER = re.compile(
    r"\b(forget|delete|erase) (about )?(that|it|this|what i (just )?(said|told you))\b(?! (about|i)\b)"
    r"|今の|さっきの|それ[はを]|刚才|这个|那个"
)


def _said(cue: re.Pattern[str], message: str) -> bool:
    return bool(cue.search(fold(message).replace("’", "'")))


def asks_to_forget(message: str) -> bool:
    return _said(_FORGET, message)


def reports_ending(message: str) -> bool:
    return _said(_ENDING, message)


def reports_news(message: str) -> bool:
    """Enough to let a new value replace an old one, but not to remove one."""
    return _said(_NEWS, message)


def asks_for_information(clause: str) -> bool:
    return clause.rstrip().endswith(("?", "？")) and _said(_ASKING, clause)


def takes_back(message: str) -> bool:
    return _said(_UNDO, message)


def adds_more(message: str) -> bool:
    return _said(_MORE, message)


def points_back(message: str) -> bool:
    """As in "forget that", where the message does not name what it means."""
    return _said(_POINTER, message)


def speaks_of_forgetting(text: str) -> bool:
    return _said(_FORGETTING, text)


def without_endings(message: str) -> str:
    return _ENDING.sub(" ", _FORGET.sub(" ", _UNDO.sub(" ", fold(message))))
