"""All that the interpreter offers to the libraries, which import nothing else of it."""

from . import builtins, language
from .builtins.define import takes_spread
from .builtins.functions import reveal
from .engine.dispatch import evaluate
from .engine.natives import TAKES_SPREAD
from .engine.reporting import AFTER_AN_ERROR, Finding, current_place, excused, report, warn
from .engine.unknowns import call as call_unknown
from .engine.unknowns import forget, let_run, release, release_callbacks
from .language.guards import asserted
from .language.handlers import Excused, GeneratorContext, heed
from .lattice.joins import join
from .modules.imports import import_in_full
from .modules.loading import source_of
from .modules.modules import find as find_module
from .modules.modules import imported, mentioned, sources_holding
from .modules.rebinding import run_file
from .modules.scopes import BUILTINS, load_global
from .objects.attributes import get_attribute, has_attribute, set_attribute
from .objects.calls import call
from .objects.classes import new_instance
from .objects.convert import as_dim, contents, is_sequence, length, plain
from .objects.free import as_array as free_as_array
from .objects.free import combine as combine_free
from .objects.kinds import is_instance, type_of
from .operations.comparisons import compare
from .operations.conditions import assume, decide, truth
from .operations.generators import awaited
from .operations.iteration import collect, items, stream
from .operations.operators import binary
from .operations.sequences import element_of
from .operations.subscripts import get_item, set_item
from .operations.text import real
from .state.arrays import Array, Free, Library, Origin, Use
from .state.command_line import UNSPECIFIED, Group, PartlyKnown
from .state.finder import CONTENTS, LISTING, MODULE, SOURCE, STATUS, VARIABLE, ModuleFile
from .state.frames import Code, Frame, Module, Place
from .state.heap import MISSING, SHARED, Record, journal
from .state.types import OBJECT, STR, TUPLE
from .state.values import (
    MAX_LENGTH,
    MORE_KEYWORDS,
    OPEN,
    PLAIN,
    Args,
    Attributes,
    Bound,
    Choice,
    Class,
    Condition,
    Coroutine,
    Descriptor,
    Dict,
    Doubt,
    Expectant,
    Foreign,
    Function,
    Instance,
    Iterator,
    Kwargs,
    List,
    Maybe,
    Native,
    Ratio,
    Repeated,
    Set,
    Spread,
    Stream,
    Unknown,
    Value,
    certain,
    from_data,
    python_type,
    unwrapped,
)
from .state.world import spend, throw, world
