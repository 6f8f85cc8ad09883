"""A profile's schema, and its values as text."""

from memory_ledger.profile.schema import Field as Field
from memory_ledger.profile.schema import ProfileSchema as ProfileSchema
from memory_ledger.profile.schema import schema_from as schema_from
from memory_ledger.profile.values import as_text as as_text
from memory_ledger.profile.values import as_words as as_words
from memory_ledger.profile.values import items_of as items_of
