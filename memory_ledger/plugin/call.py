"""One call of a tool: its parameters, and the memory and models that they select."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from memory_ledger import Memory, UserMemory
from memory_ledger.api.options import MOST_GRACE_DAYS, PROFILE_CHARS
from memory_ledger.base.errors import InputError, NotYoursError
from memory_ledger.base.messages import ENGLISH, Message, Parameter, Wording
from memory_ledger.plugin.identity import Identity, Role
from memory_ledger.plugin.labels import builders_language, panel_wording
from memory_ledger.plugin.params import SETTING_CHARS, Params
from memory_ledger.plugin.platform import AnyModel, Caller, Platform
from memory_ledger.plugin.settings import Settings

_FOLLOWED = ("timezone", "schema", "embedding_model", "use_mem0", "forget_grace_days", "memory_off")
_OF_THE_TURN = ("turn_id", "dialogue_count")
# An agent's model could unlock a field, or choose 0 days of grace.
_BINDING_AGENTS = ("schema", "embedding_model", "forget_grace_days", "memory_off", *_OF_THE_TURN)


@dataclass
class Call:
    params: Params
    settings: Settings
    platform: Platform
    caller: Caller
    tool: str = "recall"
    role: Role = "operates"
    warnings: list[str] = field(default_factory=list)
    footnote: str = ""
    """Ends the text output."""
    follows_recall: bool = True
    _unfollowed: set[str] = field(default_factory=set)

    @cached_property
    def identity(self) -> Identity:
        secret = self.settings.signing_secret
        return Identity(self.caller, self.params, self.platform, self.role, secret)

    @cached_property
    def wording(self) -> Wording:
        return self._wording(lambda: self.identity.is_preview)

    @property
    def everyday_wording(self) -> Wording:
        """For what every turn says, which is not worth asking Dify whether this is Preview."""
        opening = self.identity.opening
        return self._wording(lambda: bool(opening and opening.user_id == self.caller.end_user))

    def _wording(self, ask_if_preview: Callable[[], bool]) -> Wording:
        if self.caller.is_agent:
            return ENGLISH
        hints, is_preview = self.params, False
        with suppress(InputError):  # which the call itself reports
            is_preview = ask_if_preview()
            hints = self.followed
        named = hints.given("language", "timezone", "query", "user_message")
        language = builders_language(self.settings.language, named, is_preview)
        return panel_wording(language, self.tool)

    @cached_property
    def followed(self) -> Params:
        """The parameters, with Recall's where they are blank."""
        identity = self.identity
        opening = identity.opening if self.follows_recall else None
        chosen = Params(opening.settings if opening else {}).without(*self._unfollowed)
        values = chosen.given(
            *_FOLLOWED, *(_OF_THE_TURN if opening and identity.is_in_opened_turn else ())
        )
        if not self.caller.is_agent:
            return self.params.following(values)
        binding = {"forget_grace_days": None} | chosen.given(*_BINDING_AGENTS)
        return self.params.following(values).overridden(binding)

    def do_without(self, name: str, *others: str) -> None:
        """A setting of this node's gives way to Recall's, and Recall's to the default."""
        if not self.params.has(name):
            self._unfollowed.add(name)
        self.params = self.params.without(name, *others)
        vars(self).pop("followed", None)

    def open_turn(self) -> bool:
        """Before anything else can fail, so that the later nodes follow even a failing Recall."""
        chosen = self.params.to_note(*_FOLLOWED, *_OF_THE_TURN)
        if not self.settings.has_mem0:  # Recall says so, and once is enough
            chosen.pop("use_mem0", None)
        return self.identity.open(chosen)

    def user(self) -> UserMemory:
        owner, opening, caller = self.identity.owner, self.identity.opening, self.caller
        if caller.is_agent and not opening:  # Dify's Logs show this id nowhere else
            whose = f"User ID {owner.user_id}, Namespace {owner.namespace}"
            self.footnote = f"\n(For operators: {whose})"
        app = opening.app_id if opening else caller.app_id
        return self._memory(owner.namespace).user(owner.user_id, app=app, discreet=caller.is_agent)

    def nobody(self) -> UserMemory:
        """For work that stores nothing, and so needs no user."""
        return self._memory("-").user("-")

    def everyone(self) -> Memory:
        self.identity.forbid_agents(Message("plugin.reach_others"))
        return self._memory(self.identity.namespace())

    def _memory(self, namespace: str) -> Memory:
        return self.settings.memory(self.platform.storage, namespace, self.warnings.append)

    def schema(self) -> Any:
        text = self.followed.text("schema", SETTING_CHARS)
        # Words with no brace are no slip of syntax, and get the error that shows a schema.
        return (
            self.followed.json("schema") if "{" in text or "[" in text else text.strip()
        ) or None

    def shared_memory(self) -> str:
        if not self.params.has("shared_memory"):
            return ""
        if self.caller.app_id:
            return self.identity.namespace("shared_memory")
        if self.role != "opens":
            raise NotYoursError(Message("plugin.open_shared"))
        self.warnings.append(Message("plugin.shared_left_out"))
        return ""

    def grace_days(self) -> int | None:
        return self.followed.optional_integer("forget_grace_days", MOST_GRACE_DAYS)

    def retention(self) -> dict[str, Any]:
        names = () if self.caller.is_agent else ("retention_days", "retention_kb")
        return {name: self.params.optional_integer(name) for name in names}

    def turn(self) -> dict[str, Any]:
        """Where the call stands in the chat."""
        params, opening = self.followed, self.identity.opening
        chat = opening.chat if opening and self.caller.is_agent else self.caller.chat
        count = params.resolved("dialogue_count")
        return {
            "turn_id": params.resolved("turn_id") or self.caller.message_id,
            "chat": chat,
            "dialogue_count": params.integer("dialogue_count", 0) if count else 0,
            "memory_off": params.flag("memory_off"),
        }

    def merge_options(self) -> dict[str, Any]:
        most = self.params.integer("max_profile_chars", PROFILE_CHARS, 50, 50_000)
        said = self.params.message("user_message")
        return {"user_message": said, "schema": self.schema(), "max_profile_chars": most}

    def selector(self, name: str) -> Mapping[str, Any] | None:
        return self.followed.selector(name)

    def model(self, name: str) -> AnyModel | None:
        selector = self.selector(name)
        return self.platform.model(selector) if selector else None

    def source(self, name: str) -> tuple[Any, str]:
        """Pasted text or a native value in `name`, or the upload in `name`_file; and which it was."""
        upload = f"{name}_file"
        if self.params.has(upload) and self.params.has(name):
            raise InputError(name, Message("plugin.both_given", upload=Parameter(upload)))
        if self.params.has(upload):
            other_way = Message("plugin.or_paste")
            return self.platform.download(self.params.raw(upload), upload, other_way), upload
        return (self.params.raw(name) if self.params.has(name) else None), name
