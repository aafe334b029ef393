(decorated_definition
  (decorator [(identifier) @_decorator (attribute attribute: (_) @_decorator)])
  definition: (function_definition name: (_) @name body: (_) @body) @definition.function
  (#eq? @_decorator "overload")
  (#set! declaration))
(function_definition name: (_) @name body: (_) @body) @definition.function
(class_definition name: (_) @name body: (_) @body) @definition.class
(type_alias_statement left: (type [(identifier) @name (generic_type (identifier) @name)])) @definition.type
(assignment left: (identifier) @name right: (lambda body: (_) @body)) @definition.function
(assignment
  left: [(identifier) @name (pattern_list (identifier) @name) (tuple_pattern (identifier) @name)]
  (#set! assignment)) @definition.variable
(assignment
  left: [
    (attribute object: (identifier) @_self attribute: (_) @name)
    (pattern_list (attribute object: (identifier) @_self attribute: (_) @name))
  ]
  (#eq? @_self "self")
  (#set! assignment)) @definition.field

(function_definition body: (block . (expression_statement . (string) @doc .)))
(class_definition body: (block . (expression_statement . (string) @doc .)))
(class_definition superclasses: (_) @supertypes)
(decorated_definition) @wrapper
(decorator) @decorator
(comment) @comment

[(import_statement) (import_from_statement) (future_import_statement)] @import

(lambda) @function
[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @block

(parameters (identifier) @local)
(lambda_parameters (identifier) @local)
(typed_parameter (identifier) @local)
(default_parameter name: (identifier) @local)
(typed_default_parameter name: (identifier) @local)
(list_splat_pattern (identifier) @local)
(dictionary_splat_pattern (identifier) @local)
(for_statement left: [(identifier) (pattern_list) (tuple_pattern)] @pattern)
(for_in_clause left: (_) @pattern)
(as_pattern_target [(identifier) (tuple)] @pattern)
(tuple_pattern (identifier) @local)
(named_expression name: (_) @local)
(case_pattern (dotted_name . (identifier) @local .))
(global_statement (identifier) @global)

(keyword_argument name: (_) @ignore)
(decorator [(identifier) @call (attribute attribute: (_) @call)])
(type) @types
(type (string (string_content) @unparsed))
(identifier) @value

; Types and values.
(string) @string
(assignment left: (identifier) @subject type: (type) @declared (#set! assignment))
(assignment left: [(identifier) (pattern_list) (tuple_pattern)] @subject right: (_) @assigned (#set! assignment))
(assignment left: (attribute object: (identifier) @_self attribute: (_) @subject) type: (type) @declared (#eq? @_self "self") (#set! field))
(assignment left: (attribute object: (identifier) @_self attribute: (_) @subject) right: (_) @assigned (#any-of? @_self "self" "cls") (#set! field))
(named_expression name: (_) @subject value: (_) @assigned (#set! assignment))
(typed_parameter . (identifier) @subject type: (type) @declared)
(typed_default_parameter name: (identifier) @subject type: (type) @declared)
(dictionary_splat_pattern (identifier) @subject @declared (#set! builtIn "dict"))
(list_splat_pattern (identifier) @subject @declared (#set! builtIn "tuple"))
(for_statement left: (_) @subject right: (_) @iterated)
(_ (for_in_clause left: (_) @subject right: (_) @iterated) (#set! hoisted)) @within
(with_item value: (as_pattern . (_) @assigned alias: (_) @subject) (#set! through "__enter__"))
(except_clause (as_pattern . (_) @declared alias: (_) @subject))
(call function: (identifier) @_test arguments: (argument_list . (identifier) @subject . (_) @narrowed) (#eq? @_test "isinstance"))
(call function: (identifier) @_test arguments: (argument_list . (attribute) @subject . [(identifier) (attribute)] @tested) (#eq? @_test "isinstance"))
(call function: (identifier) @_callee arguments: (argument_list . (_) @cast) (#eq? @_callee "cast")) @subject
(boolean_operator left: (_) @option "or" right: (_) @option) @subject
(conditional_expression . (_) @option "else" (_) @option) @subject
(lambda_parameters (identifier) @passed)
(lambda body: (_) @returned)
(return_statement (_) @returned)
(function_definition return_type: (type) @result)
(type_alias_statement right: (type) @result)
(decorated_definition
  (decorator [(identifier) @_decorator (attribute attribute: (_) @_decorator)])
  definition: (function_definition name: (_) @property)
  (#match? @_decorator "property$|^setter$"))
(assignment left: (identifier) @generic right: (call function: (_) @_callee) (#match? @_callee "TypeVar$"))
(assignment
  left: (identifier) @subject
  right: (call arguments: (argument_list (keyword_argument name: (_) @_keyword value: (_) @bound)))
  (#eq? @_keyword "bound"))
(class_definition type_parameters: (type_parameter (type [(identifier) @generic (constrained_type . (type) @generic)])))
(function_definition type_parameters: (type_parameter (type [(identifier) @generic (constrained_type . (type) @generic)])))
