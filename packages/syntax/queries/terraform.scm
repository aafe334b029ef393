; A definition's container is the start of its address: `var`, `local`, `module`, `aws_vpc` or `data.aws_vpc`.

(block . (identifier) @_type . (string_lit (template_literal) @name @subject) . (block_start) @body @declared
  (#eq? @_type "variable") (#set! in "var") (#set! builtIn "value")) @definition.variable
(block . (identifier) @_type . (string_lit (template_literal) @name) . (block_start) @body
  (#eq? @_type "output")) @definition.constant
(block . (identifier) @_type . (string_lit (template_literal) @name) . (block_start) @body
  (#eq? @_type "module") (#set! in "module")) @definition.variable
(block . (identifier) @_type . (string_lit (template_literal) @container) . (string_lit (template_literal) @name @subject) . (block_start) @body @declared
  (#eq? @_type "resource") (#set! in) (#set! builtIn "resource")) @definition.variable
(block . (identifier) @_type . (string_lit (template_literal) @container) . (string_lit (template_literal) @name @subject) . (block_start) @body @declared
  (#eq? @_type "data") (#set! in "data") (#set! builtIn "resource")) @definition.variable
(block . (identifier) @_type (body (attribute . (identifier) @name @subject (expression) @assigned) @definition.constant)
  (#eq? @_type "locals") (#set! in "local"))

(comment) @comment
[(string_lit) (quoted_template) (heredoc_template)] @string
(get_attr (identifier) @value)

; A module's block stands for the folder that it loads, and its arguments name that folder's variables.
(block . (identifier) @_type (body (attribute . (identifier) @_key (expression) @subject @loaded) @import)
  (#eq? @_type "module") (#eq? @_key "source"))
(block . (identifier) @_type . (string_lit (template_literal) @subject) (body (attribute . (identifier) @_key (expression) @assigned))
  (#eq? @_type "module") (#eq? @_key "source"))
(block . (identifier) @_type (body (attribute . (identifier) @_key (expression) @owner) (attribute . (identifier) @subject @key))
  (#eq? @_type "module") (#eq? @_key "source") (#set! through "var"))
