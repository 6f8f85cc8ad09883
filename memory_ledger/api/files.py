"""Reads users' files: chat histories, sheets of questions and graded results."""

from memory_ledger.readers.allowance import ON_COMMAND_LINE as ON_COMMAND_LINE
from memory_ledger.readers.documents import open_file as open_file
from memory_ledger.readers.histories import read_history_file as read_history_file
from memory_ledger.readers.history import Counts as Counts
from memory_ledger.readers.history import History as History
from memory_ledger.readers.history import Reading as Reading
from memory_ledger.readers.questions import Kind as Kind
from memory_ledger.readers.questions import Question as Question
from memory_ledger.readers.questions import cell_text as cell_text
from memory_ledger.readers.questions import comparable as comparable
from memory_ledger.readers.questions import keyword as keyword
from memory_ledger.readers.questions import read_questions as read_questions
from memory_ledger.readers.results.runs import Result as Result
from memory_ledger.readers.results.runs import Run as Run
from memory_ledger.readers.results.runs import read_runs as read_runs
from memory_ledger.readers.results.verdicts import votes_in as votes_in
from memory_ledger.readers.sheets import guarded as guarded
