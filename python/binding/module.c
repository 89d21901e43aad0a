#include "python/binding/binding.h"

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "bitsolve._core", .m_size = -1};

static const struct {
    const char *name;
    long value;
} constants[] = {
    {"THREADS", BITSOLVE_THREADS},   {"MEMORY", BITSOLVE_MEMORY},
    {"SECONDS", BITSOLVE_SECONDS},   {"MATE_ANY", BITSOLVE_MATE_ANY},
    {"NO_SCORE", BITSOLVE_NO_SCORE}, {"UNKNOWN", BITSOLVE_UNKNOWN},
    {"PLAYING", BITSOLVE_PLAYING},   {"MAX_MOVES", BITSOLVE_MAX_MOVES},
};

PyMODINIT_FUNC PyInit__core(void); // NOLINT(bugprone-reserved-identifier): Python chooses the name
PyMODINIT_FUNC PyInit__core(void)  // NOLINT(bugprone-reserved-identifier)
{
    PyMethodDef *files[] = {handle_methods, position_methods, solver_methods, label_methods,
                            table_methods,  search_methods,   graph_methods};
    PyObject *module = PyModule_Create(&definition);
    bool made =
        module != NULL && PyModule_AddStringConstant(module, "VERSION", bitsolve_version()) == 0;
    for (size_t i = 0; made && i < sizeof files / sizeof files[0]; i++) {
        made = PyModule_AddFunctions(module, files[i]) == 0;
    }
    for (size_t i = 0; made && i < sizeof constants / sizeof constants[0]; i++) {
        made = PyModule_AddIntConstant(module, constants[i].name, constants[i].value) == 0;
    }
    if (!made) {
        Py_CLEAR(module);
    }
    return module;
}
