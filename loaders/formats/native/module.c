/* Python's view of explode.c and cut.c. Both run without the GIL. See ../_native.pyi. */
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "cut.h"
#include "explode.h"

static PyObject *py_explode(PyObject *module, PyObject *args) {
    int coded_literals, window_bits;
    Py_buffer in, out;
    Py_ssize_t in_bit, out_at;
    enum explode_status status;
    if (!PyArg_ParseTuple(args, "iiy*nw*n", &coded_literals, &window_bits, &in, &in_bit, &out, &out_at))
        return NULL;
    struct explode stream = {
        coded_literals, window_bits, in.buf, (size_t)in.len, (size_t)in_bit, out.buf, (size_t)out.len, (size_t)out_at,
    };
    Py_BEGIN_ALLOW_THREADS
    status = explode(&stream);
    Py_END_ALLOW_THREADS
    PyBuffer_Release(&in);
    PyBuffer_Release(&out);
    return Py_BuildValue("inn", (int)status, (Py_ssize_t)stream.in_bit, (Py_ssize_t)stream.out_at);
}

/* Points each column at its place in a record and at its share of the outputs. */
static int lay_out(struct column *columns, PyObject *widths, size_t rows, size_t record_size, int32_t *indices,
                   uint8_t *filled) {
    size_t start = 1; /* after the deletion flag */
    for (Py_ssize_t i = 0; i < PyTuple_Size(widths); i++) {
        const size_t width = PyLong_AsSize_t(PyTuple_GetItem(widths, i));
        if (width > record_size - start) {
            PyErr_SetString(PyExc_ValueError, "the fields do not fit in a record");
            return -1;
        }
        columns[i].start = start;
        columns[i].width = width;
        columns[i].indices = indices + (size_t)i * rows;
        columns[i].filled = filled + (size_t)i * ((rows + 7) / 8);
        start += width;
    }
    return 0;
}

static PyObject *dictionaries_of(const struct column *columns, Py_ssize_t count) {
    PyObject *list = PyList_New(count);
    for (Py_ssize_t i = 0; list && i < count; i++) {
        const struct column *column = columns + i;
        PyObject *item = Py_BuildValue("y#y#i", column->offsets, (Py_ssize_t)((column->count + 1) * sizeof(int32_t)),
                                       column->data ? (const char *)column->data : "",
                                       (Py_ssize_t)column->offsets[column->count], column->varied);
        if (!item || PyList_SetItem(list, i, item)) Py_CLEAR(list);
    }
    return list;
}

static PyObject *py_cut(PyObject *module, PyObject *args) {
    Py_buffer records, indices, filled;
    Py_ssize_t record_size;
    PyObject *widths, *result = NULL;
    unsigned long long seed;
    if (!PyArg_ParseTuple(args, "y*nO!w*w*K", &records, &record_size, &PyTuple_Type, &widths, &indices, &filled,
                          &seed))
        return NULL;

    const Py_ssize_t count = PyTuple_Size(widths);
    const size_t rows = record_size > 0 ? (size_t)(records.len / record_size) : 0;
    struct column *columns = NULL;
    if (record_size < 1 || records.len > INT32_MAX || count > UINT16_MAX || (uintptr_t)indices.buf % 4 ||
        (uint64_t)indices.len != (uint64_t)count * rows * 4 ||
        (uint64_t)filled.len != (uint64_t)count * ((rows + 7) / 8)) {
        PyErr_SetString(PyExc_ValueError, "the buffers do not fit the records");
    } else if (!(columns = PyMem_Calloc((size_t)count + 1, sizeof *columns))) {
        PyErr_NoMemory();
    } else if (!lay_out(columns, widths, rows, (size_t)record_size, indices.buf, filled.buf)) {
        int failed;
        Py_BEGIN_ALLOW_THREADS
        failed = cut(records.buf, rows, (size_t)record_size, columns, (size_t)count, seed);
        Py_END_ALLOW_THREADS
        result = failed ? PyErr_NoMemory() : dictionaries_of(columns, count);
        for (Py_ssize_t i = 0; i < count; i++) column_free(columns + i);
    }
    PyMem_Free(columns);
    PyBuffer_Release(&records);
    PyBuffer_Release(&indices);
    PyBuffer_Release(&filled);
    return result;
}

static PyMethodDef methods[] = {
    {"explode", py_explode, METH_VARARGS, NULL},
    {"cut", py_cut, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, "_native", NULL, -1, methods};

PyMODINIT_FUNC PyInit__native(void) {
    explode_init();
    PyObject *module = PyModule_Create(&definition);
    if (module && (PyModule_AddIntConstant(module, "END", EXPLODE_END) ||
                   PyModule_AddIntConstant(module, "NEEDS_INPUT", EXPLODE_NEEDS_INPUT) ||
                   PyModule_AddIntConstant(module, "BROKEN", EXPLODE_BROKEN)))
        Py_CLEAR(module);
    return module;
}
