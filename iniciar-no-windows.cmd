@echo off
rem For those who have only the source: installs Palpite beside this file, then starts it.
rem Teachers should use Palpite-windows.zip instead. See docs/windows.md.
cd /d "%~dp0"
if not exist pyproject.toml goto still_zipped

rem It must still start, since the Python that it was made from may have been uninstalled.
.venv\Scripts\python -c "import palpite.__main__" >nul 2>&1
if %errorlevel% equ 0 goto start

rem The pinned packages have ready builds for these versions alone.
set PYTHON=
call :try py -3.13
call :try py -3.12
call :try py -3.11
call :try py -3.14
call :try py -3.15
call :try python3.13
call :try python
if not defined PYTHON goto no_python

echo Preparando o Palpite. Isto leva alguns minutos e precisa de internet, apenas desta vez.
%PYTHON% -m venv --clear .venv
if %errorlevel% neq 0 goto failed
.venv\Scripts\python -m pip install --quiet --constraint constraints.txt .
if %errorlevel% neq 0 goto failed

:start
rem Not palpite.exe, which holds this folder's path and would break if the folder were renamed.
.venv\Scripts\python -m palpite %*
goto end

:try
if defined PYTHON goto :eof
%* -c "import sys; sys.exit(sys.version_info[1] not in range(11, 16))" >nul 2>&1
if %errorlevel% equ 0 set PYTHON=%*
goto :eof

:no_python
echo O Palpite precisa do Python 3.11 a 3.15, e nenhuma dessas versoes foi encontrada.
echo Instale o "Python 3.13" pela Microsoft Store e abra este arquivo de novo.
echo Ou use o Palpite-windows.zip, que dispensa o Python.
goto end

:still_zipped
echo Primeiro extraia a pasta: clique com o botao direito no arquivo ZIP e escolha "Extrair Tudo".
goto end

:failed
echo A instalacao falhou, pelo motivo mostrado acima. Se faltou internet, conecte-se e tente de novo.

:end
pause
